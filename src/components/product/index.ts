export { Availability, type AvailabilityProps } from './availability/Availability.js';
export { CoffeeFlavour, type CoffeeFlavourProps } from './coffee-flavour/CoffeeFlavour.js';
export { CoffeeProfile, type CoffeeProfileProps } from './coffee-profile/CoffeeProfile.js';
export { Flag, type FlagProps } from './flag/Flag.js';
export { ProductFlags, type ProductFlagsProps } from './product-flags/ProductFlags.js';
export { VariantPicker, type VariantPickerProps } from './variant-picker/VariantPicker.js';
