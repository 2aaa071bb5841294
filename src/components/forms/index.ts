export { Checkbox, type CheckboxProps } from './checkbox/Checkbox.js';
export { QuantityInput, type QuantityInputProps } from './quantity-input/QuantityInput.js';
export { RadioGroup, type RadioGroupProps, type RadioOption } from './radio-group/RadioGroup.js';
export { Select, type SelectOption, type SelectProps } from './select/Select.js';
export { TextField, type TextFieldProps } from './text-field/TextField.js';
