import { translations } from '../../texts/translations.js';

export const texts = translations({
  en: {
    title: 'About our reviews',
    lead: 'Where the reviews come from, and how the stars are counted.',
    verifiedQuestion: 'Are reviewers verified?',
    verifiedAnswer:
      'No. Reviews come with the catalogue, and this shop does not check them against orders. You cannot write one here.',
    samples: 'All reviews shown here are invented samples.',
    averageQuestion: 'How is the average worked out?',
    averageAnswer:
      'Every review of a product counts the same, whether it is good or bad, new or old.',
    recommendationQuestion: 'What counts as a recommendation?',
    recommendationAnswer:
      'Every review with four or five stars. Reviewers are not asked whether they recommend the product.',
    orderQuestion: 'In which order do they appear?',
    orderAnswer:
      'Newest first, unless you sort by the most helpful. Each visitor can mark a review as helpful once.',
  },
  de: {
    title: 'Über unsere Bewertungen',
    lead: 'Woher die Bewertungen stammen und wie die Sterne gezählt werden.',
    verifiedQuestion: 'Wird geprüft, wer bewertet?',
    verifiedAnswer:
      'Nein. Die Bewertungen kommen mit dem Katalog, und dieser Shop gleicht sie nicht mit Bestellungen ab. Neue lassen sich hier nicht abgeben.',
    samples: 'Alle hier gezeigten Bewertungen sind erfundene Beispiele.',
    averageQuestion: 'Wie entsteht der Durchschnitt?',
    averageAnswer:
      'Jede Bewertung eines Produkts zählt gleich viel, ob gut oder schlecht, neu oder alt.',
    recommendationQuestion: 'Was zählt als Empfehlung?',
    recommendationAnswer:
      'Jede Bewertung mit vier oder fünf Sternen. Ob jemand das Produkt empfiehlt, wird nicht eigens gefragt.',
    orderQuestion: 'In welcher Reihenfolge erscheinen sie?',
    orderAnswer:
      'Die neuesten zuerst, sofern Sie nicht nach den hilfreichsten sortieren. Jede Bewertung können Sie einmal als hilfreich markieren.',
  },
  fr: {
    title: 'À propos de nos avis',
    lead: 'D’où viennent les avis et comment les étoiles sont calculées.',
    verifiedQuestion: 'Les auteurs sont-ils vérifiés ?',
    verifiedAnswer:
      'Non. Les avis sont fournis avec le catalogue et cette boutique ne les compare pas aux commandes. Il n’est pas possible d’en rédiger ici.',
    samples: 'Tous les avis présentés ici sont des exemples fictifs.',
    averageQuestion: 'Comment la moyenne est-elle calculée ?',
    averageAnswer:
      'Chaque avis sur un produit a le même poids, qu’il soit bon ou mauvais, récent ou ancien.',
    recommendationQuestion: 'Qu’est-ce qui compte comme une recommandation ?',
    recommendationAnswer:
      'Tout avis de quatre ou cinq étoiles. Il n’est pas demandé aux auteurs s’ils recommandent le produit.',
    orderQuestion: 'Dans quel ordre apparaissent-ils ?',
    orderAnswer:
      'Les plus récents d’abord, sauf si vous triez par utilité. Chaque visiteur peut juger un avis utile une seule fois.',
  },
  pl: {
    title: 'O naszych opiniach',
    lead: 'Skąd pochodzą opinie i jak liczymy gwiazdki.',
    verifiedQuestion: 'Czy autorzy opinii są weryfikowani?',
    verifiedAnswer:
      'Nie. Opinie pochodzą z katalogu, a sklep nie porównuje ich z zamówieniami. Nie można tu dodać nowej.',
    samples: 'Wszystkie pokazane tu opinie to fikcyjne przykłady.',
    averageQuestion: 'Jak liczymy średnią?',
    averageAnswer: 'Każda opinia o produkcie liczy się tak samo: dobra czy zła, nowa czy stara.',
    recommendationQuestion: 'Co liczymy jako polecenie?',
    recommendationAnswer:
      'Każdą opinię z czterema lub pięcioma gwiazdkami. Nie pytamy autorów, czy polecają produkt.',
    orderQuestion: 'W jakiej kolejności się pojawiają?',
    orderAnswer:
      'Najpierw najnowsze, chyba że wybierzesz najbardziej pomocne. Każdą opinię możesz raz oznaczyć jako pomocną.',
  },
  cs: {
    title: 'O našich recenzích',
    lead: 'Odkud recenze pocházejí a jak počítáme hvězdičky.',
    verifiedQuestion: 'Ověřujeme autory recenzí?',
    verifiedAnswer:
      'Ne. Recenze jsou součástí katalogu a obchod je s objednávkami neporovnává. Novou zde napsat nelze.',
    samples: 'Všechny zobrazené recenze jsou smyšlené ukázky.',
    averageQuestion: 'Jak vzniká průměr?',
    averageAnswer:
      'Každá recenze produktu má stejnou váhu, ať je dobrá, či špatná, nová, či stará.',
    recommendationQuestion: 'Co počítáme jako doporučení?',
    recommendationAnswer:
      'Každou recenzi se čtyřmi nebo pěti hvězdičkami. Autorů se neptáme, zda produkt doporučují.',
    orderQuestion: 'V jakém pořadí se zobrazují?',
    orderAnswer:
      'Od nejnovějších, pokud nezvolíte řazení podle užitečnosti. Každou recenzi můžete jednou označit jako užitečnou.',
  },
  sk: {
    title: 'O našich recenziách',
    lead: 'Odkiaľ recenzie pochádzajú a ako počítame hviezdičky.',
    verifiedQuestion: 'Overujeme autorov recenzií?',
    verifiedAnswer:
      'Nie. Recenzie sú súčasťou katalógu a obchod ich s objednávkami neporovnáva. Novú tu napísať nemožno.',
    samples: 'Všetky zobrazené recenzie sú vymyslené ukážky.',
    averageQuestion: 'Ako vzniká priemer?',
    averageAnswer:
      'Každá recenzia produktu má rovnakú váhu, či je dobrá alebo zlá, nová alebo stará.',
    recommendationQuestion: 'Čo počítame ako odporúčanie?',
    recommendationAnswer:
      'Každú recenziu so štyrmi alebo piatimi hviezdičkami. Autorov sa nepýtame, či produkt odporúčajú.',
    orderQuestion: 'V akom poradí sa zobrazujú?',
    orderAnswer:
      'Od najnovších, ak nezvolíte zoradenie podľa užitočnosti. Každú recenziu môžete raz označiť ako užitočnú.',
  },
  hu: {
    title: 'Az értékelésekről',
    lead: 'Honnan származnak az értékelések, és hogyan számoljuk a csillagokat.',
    verifiedQuestion: 'Ellenőrizzük az értékelőket?',
    verifiedAnswer:
      'Nem. Az értékelések a katalógussal érkeznek, a bolt nem veti össze őket a rendelésekkel. Újat itt nem lehet írni.',
    samples: 'Az itt látható értékelések mind kitalált minták.',
    averageQuestion: 'Hogyan jön ki az átlag?',
    averageAnswer:
      'Egy termék minden értékelése ugyanannyit számít, akár jó, akár rossz, akár új, akár régi.',
    recommendationQuestion: 'Mi számít ajánlásnak?',
    recommendationAnswer:
      'Minden négy- vagy ötcsillagos értékelés. Az értékelőket nem kérdezzük meg, hogy ajánlják-e a terméket.',
    orderQuestion: 'Milyen sorrendben jelennek meg?',
    orderAnswer:
      'A legújabbak elöl, hacsak nem a leghasznosabbakat kéri. Minden értékelést egyszer jelölhet hasznosnak.',
  },
  tr: {
    title: 'Yorumlarımız hakkında',
    lead: 'Yorumların nereden geldiği ve yıldızların nasıl hesaplandığı.',
    verifiedQuestion: 'Yorum yazanlar doğrulanıyor mu?',
    verifiedAnswer:
      'Hayır. Yorumlar katalogla birlikte gelir ve bu mağaza onları siparişlerle karşılaştırmaz. Buradan yeni yorum yazılamaz.',
    samples: 'Burada gösterilen tüm yorumlar kurgusal örneklerdir.',
    averageQuestion: 'Ortalama nasıl hesaplanır?',
    averageAnswer:
      'Bir ürünün her yorumu, iyi ya da kötü, yeni ya da eski olsun, aynı ağırlıktadır.',
    recommendationQuestion: 'Ne tavsiye sayılır?',
    recommendationAnswer:
      'Dört veya beş yıldızlı her yorum. Yorum yazanlara ürünü tavsiye edip etmedikleri sorulmaz.',
    orderQuestion: 'Hangi sırayla gösterilirler?',
    orderAnswer:
      'En faydalıya göre sıralamadığınız sürece en yeniler önce gelir. Her yorumu bir kez faydalı olarak işaretleyebilirsiniz.',
  },
});
