import { translations } from '../../texts/translations.js';

export const texts = translations({
  en: {
    title: 'Something went wrong',
    lead: 'The fault is ours, and your cart is safe. Please try again in a moment.',
    retry: 'Try again',
  },
  de: {
    title: 'Das hat nicht geklappt',
    lead: 'Der Fehler liegt bei uns, Ihr Warenkorb bleibt erhalten. Bitte versuchen Sie es gleich noch einmal.',
    retry: 'Erneut versuchen',
  },
  fr: {
    title: 'Une erreur est survenue',
    lead: 'L’erreur vient de chez nous et votre panier est conservé. Veuillez réessayer dans un instant.',
    retry: 'Réessayer',
  },
  pl: {
    title: 'Coś poszło nie tak',
    lead: 'Błąd jest po naszej stronie, a Twój koszyk jest bezpieczny. Spróbuj ponownie za chwilę.',
    retry: 'Spróbuj ponownie',
  },
  cs: {
    title: 'Něco se pokazilo',
    lead: 'Chyba je na naší straně, váš košík zůstává uložen. Zkuste to prosím za chvíli znovu.',
    retry: 'Zkusit znovu',
  },
  sk: {
    title: 'Niečo sa pokazilo',
    lead: 'Chyba je na našej strane, váš košík zostáva uložený. Skúste to o chvíľu znova.',
    retry: 'Skúsiť znova',
  },
  hu: {
    title: 'Hiba történt',
    lead: 'A hiba nálunk van, a kosara megmaradt. Kérjük, próbálja újra kicsit később.',
    retry: 'Újrapróbálom',
  },
  tr: {
    title: 'Bir sorun oluştu',
    lead: 'Hata bizden kaynaklanıyor, sepetiniz güvende. Lütfen birazdan tekrar deneyin.',
    retry: 'Tekrar dene',
  },
});
