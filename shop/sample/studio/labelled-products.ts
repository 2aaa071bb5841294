export interface LabelledProduct {
  supplier: string;
  model: string;
  scale: string[];
  energyClass: string;
  /** The first three stand on the label, all of them in the data sheet. */
  figures: [name: string, value: string][];
}

const A_TO_G = ['A', 'B', 'C', 'D', 'E', 'F', 'G'];

export const labelledProducts: Record<string, LabelledProduct> = {
  phone: {
    supplier: 'Nuvell',
    model: 'Seven',
    scale: A_TO_G,
    energyClass: 'B',
    figures: [
      ['Battery endurance', '46 h'],
      ['Battery cycles', '1000'],
      ['Ingress protection', 'IP68'],
      ['Battery capacity', '4600 mAh'],
      ['Repairability class', 'A'],
      ['Charger', 'USB-C, 10 to 30 W, not included'],
      ['Software updates', '7 years'],
    ],
  },
  lamp: {
    supplier: 'Tonvik',
    model: 'Luna',
    scale: A_TO_G,
    energyClass: 'D',
    figures: [
      ['Per 1000 hours', '6 kWh'],
      ['Luminous flux', '806 lm'],
      ['Light colour', '2700 K'],
      ['Light source', 'LED, E27, replaceable'],
      ['Colour rendering index', '90'],
      ['Dimmable', 'Yes'],
    ],
  },
  oven: {
    supplier: 'Orvani',
    model: 'Forno',
    scale: ['A+++', 'A++', 'A+', 'A', 'B', 'C', 'D'],
    energyClass: 'A+',
    figures: [
      ['Volume', '45 l'],
      ['Conventional', '0.73 kWh'],
      ['Fan-forced', '0.59 kWh'],
      ['Heat source', 'Electricity'],
      ['Cavities', '1'],
      ['Mass', '24 kg'],
    ],
  },
};
