import type { CommerceMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('fr');

export const commerce: CommerceMessages = {
  price: {
    current: 'Prix actuel',
    previous: 'Ancien prix',
    regular: (amount) => `Prix normal ${amount}`,
    withoutSubscription: (amount) => `${amount} prix sans abonnement café`,
    from: (amount) => `dès ${amount}`,
    lowest: (amount) => `Prix le plus bas des 30 derniers jours\u00a0: ${amount}`,
    percent: (value) => `${value}\u00a0%`,
    freeShipping: 'Livraison gratuite',
    monthly: 'par mois',
    footnote: 'Note',
    footnotes: 'Notes sur les prix',
  },
  vatNote: {
    plusShipping: 'TVA incluse, hors',
    shipping: 'frais de livraison',
    included: 'TVA incluse,',
    freeShipping: 'livraison gratuite',
  },
  productFlags: {
    soldOut: 'Épuisé',
    soldOutOnline: 'Épuisé en ligne',
    preOrder: 'Précommande',
    preOrderFrom: (date) => `Précommande dès le ${date}`,
    availableSoon: 'Bientôt disponible',
    subscriptionDiscount: (percent) => `${percent} en abonnement`,
    lowAvailability: 'Stock limité',
    new: 'Nouveau',
    sustainable: 'Durable',
    cardOnly: 'Exclusivité carte',
  },
  rating: {
    stars: (value, max) => `${value} sur ${max} étoiles`,
    scale: (value, max) => `${value} sur ${max}`,
    count: (count) => `${count} avis`,
  },
  ratingHistogram: {
    outOf: (max) => `sur ${max}`,
    stars: (count) => `${count} ${plural(count, { one: 'étoile', other: 'étoiles' })}`,
    recommended: (count, total) => `Recommandé par ${count} sur ${total}`,
    authenticity: 'Comment nous vérifions les avis',
    filter: 'Filtrer par étoiles',
    reset: 'Afficher tous les avis',
  },
  reviewCard: {
    helpful: 'Utile',
    bought: (variant) => `Acheté\u00a0: ${variant}`,
  },
  energyLabel: {
    name: (label, best, worst) =>
      `Classe d’efficacité énergétique ${label} sur une échelle de ${best} à ${worst}`,
    title: 'Étiquette-énergie',
    database: 'Voir dans la base de données de l’UE (EPREL)',
    dataSheet: 'Fiche d’information sur le produit',
  },
  chargerLabel: {
    included: 'Chargeur inclus',
    notIncluded: 'Chargeur non inclus',
    power: (watts) => `Puissance de charge ${watts}\u00a0W`,
  },
  coffeeFlavour: {
    intensity: 'Intensité',
    roastLevel: 'Torréfaction',
    acid: 'Acidité',
    body: 'Corps',
    taste: 'Arômes',
  },
  variantPicker: {
    backInStock: 'Me prévenir',
    unavailable: 'Actuellement indisponible',
  },
  availability: {
    available: 'En stock',
    shortage: 'Stock limité',
    notavailable: 'Actuellement indisponible',
    delivery: (dates) => `Livraison ${dates}`,
  },
  hirePurchase: {
    term: 'Durée',
    months: (count) => `${count} mois`,
    instalments: 'Mensualités',
    netAmount: 'Montant net du crédit',
    borrowingRate: 'Taux débiteur annuel fixe',
    annualRate: 'Taux annuel effectif global',
    interest: 'Intérêts',
    total: 'Montant total dû',
    rounded: 'La mensualité est arrondie.',
    lender: 'Prêteur',
    warning: 'Attention\u00a0! Emprunter de l’argent coûte de l’argent.',
  },
};
