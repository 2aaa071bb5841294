export { ExpansionPanel, type ExpansionPanelProps } from './expansion-panel/ExpansionPanel.js';
export {
  ExpansionPanelGroup,
  type ExpansionPanelGroupProps,
} from './expansion-panel/ExpansionPanelGroup.js';
export { Tabs, type Tab, type TabsProps } from './tabs/Tabs.js';
