export { adapterContract } from './adapter-contract.js';
export type { ContractCheck, ContractOptions, OptionalCapability } from './check.js';
