const from = (module: string, names: string) => `export { ${names} } from '${module}';`;

// Mantine lets a page take only the style sheets of the components that it uses.
const MANTINE_STYLES = `baseline default-css-variables global UnstyledButton Button ActionIcon Loader
  CloseButton Tooltip Overlay Paper ModalBase Modal Accordion Tabs Input InlineInput NumberInput
  Radio Rating Badge Alert`;

/** Each peer's closest match to the buy-box set. Selects are native, which is the lighter kind. */
export const PEER_SETS = {
  /** It has no tabs, alert or stepper. */
  'Storefront UI': from(
    '@storefront-ui/react',
    'SfButton, SfTooltip, SfModal, SfAccordionItem, SfSelect, SfInput, SfRadio, SfRating, SfBadge',
  ),

  /** It has no rating or stepper. */
  Garden: [
    from('@zendeskgarden/react-theming', 'ThemeProvider'),
    from('@zendeskgarden/react-buttons', 'Button, IconButton'),
    from('@zendeskgarden/react-tooltips', 'Tooltip'),
    from('@zendeskgarden/react-modals', 'Modal'),
    from('@zendeskgarden/react-accordions', 'Accordion'),
    from('@zendeskgarden/react-tabs', 'Tabs'),
    from('@zendeskgarden/react-forms', 'Field, Fieldset, Select, Input, Radio'),
    from('@zendeskgarden/react-tags', 'Tag'),
    from('@zendeskgarden/react-notifications', 'Alert'),
  ].join('\n'),

  MUI: from(
    '@mui/material',
    `ThemeProvider, createTheme, Button, IconButton, Tooltip, Dialog, DialogTitle, DialogContent,
    DialogActions, Accordion, AccordionSummary, AccordionDetails, Tabs, Tab, NativeSelect,
    OutlinedInput, FormControl, InputLabel, RadioGroup, Radio, FormControlLabel, Rating, Chip, Alert`,
  ),

  Mantine: [
    from(
      '@mantine/core',
      `MantineProvider, Button, ActionIcon, Tooltip, Modal, Accordion, Tabs, NativeSelect,
      NumberInput, Radio, Rating, Badge, Alert`,
    ),
    ...MANTINE_STYLES.split(/\s+/).map((name) => `import '@mantine/core/styles/${name}.css';`),
  ].join('\n'),
};
