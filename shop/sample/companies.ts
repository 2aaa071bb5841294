import type { Company } from 'cortado-ui/domain';

const company = (name: string, address: string, host: string): Company => ({
  name,
  address,
  email: `service@${host}.example.com`,
  url: `https://${host}.example.com`,
});

/** All of them are invented. */
export const companies = {
  cortado: company('Cortado Sample Shop GmbH', 'Musterkai 1, 20457 Hamburg', 'cortado'),
  velmora: company('Velmora Röstwerk GmbH', 'Röstergasse 12, 20457 Hamburg', 'velmora'),
  orvani: company('Orvani Macchine S.r.l.', 'Via dell’Esempio 8, 20121 Milano', 'orvani'),
  linnaro: company('Linnaro Têxteis Lda.', 'Rua do Exemplo 21, 4800-001 Guimarães', 'linnaro'),
  tonvik: company('Tonvik Hem AB', 'Exempelgatan 5, 211 20 Malmö', 'tonvik'),
  nuvell: company('Nuvell Devices Ltd.', '88 Sample Road, Taipei 110', 'nuvell'),
  nuvellEurope: company('Nuvell Europe B.V.', 'Voorbeeldkade 3, 1011 AB Amsterdam', 'eu.nuvell'),
  distributor: company('Lumetta Versand GmbH', 'Beispielring 40, 34117 Kassel', 'lumetta'),
  lender: company('Beispielbank AG', 'Musterplatz 2, 60311 Frankfurt am Main', 'bank'),
};
