export { english as language } from 'cortado-ui/sites';
