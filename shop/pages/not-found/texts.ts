import { translations } from '../../texts/translations.js';

export const texts = translations({
  en: {
    title: 'We could not find this page',
    lead: 'The address may be mistyped, or the product has left our range.',
    action: 'Browse all products',
  },
  de: {
    title: 'Diese Seite gibt es nicht',
    lead: 'Vielleicht enthält die Adresse einen Tippfehler, oder das Produkt ist nicht mehr im Sortiment.',
    action: 'Alle Produkte ansehen',
  },
  fr: {
    title: 'Cette page est introuvable',
    lead: 'L’adresse contient peut-être une erreur, ou le produit a quitté notre assortiment.',
    action: 'Voir tous les produits',
  },
  pl: {
    title: 'Nie znaleźliśmy tej strony',
    lead: 'Adres może zawierać błąd albo produktu nie ma już w ofercie.',
    action: 'Zobacz wszystkie produkty',
  },
  cs: {
    title: 'Tuto stránku jsme nenašli',
    lead: 'V adrese může být překlep, nebo už produkt není v nabídce.',
    action: 'Zobrazit všechny produkty',
  },
  sk: {
    title: 'Túto stránku sme nenašli',
    lead: 'V adrese môže byť preklep alebo produkt už nie je v ponuke.',
    action: 'Zobraziť všetky produkty',
  },
  hu: {
    title: 'Ez az oldal nem található',
    lead: 'Lehet, hogy elírás van a címben, vagy a termék már nincs a kínálatunkban.',
    action: 'Összes termék megtekintése',
  },
  tr: {
    title: 'Bu sayfayı bulamadık',
    lead: 'Adres yanlış yazılmış ya da ürün satıştan kaldırılmış olabilir.',
    action: 'Tüm ürünlere göz atın',
  },
});
