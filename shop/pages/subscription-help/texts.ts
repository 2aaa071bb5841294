import { translations } from '../../texts/translations.js';

export const texts = translations({
  en: {
    title: 'About subscriptions',
    lead: 'Your coffee arrives at the pace at which you drink it.',
    startQuestion: 'How do I start one?',
    startAnswer:
      'On a coffee’s page, choose the subscription, then a package and a delivery interval. The cups a day shown with each package help you choose.',
    priceQuestion: 'What does it cost?',
    priceAnswer:
      'You pay for each delivery at the subscription price of that day. The cart’s total includes the first delivery.',
    machineQuestion: 'How does it work with a machine?',
    machineAnswer:
      'You pay a lower price for the machine, once, and take a minimum number of coffee deliveries. The machine’s page names both.',
    changeQuestion: 'Can I change it?',
    changeAnswer:
      'Yes. Until you order, you can change the package and the interval from your cart, or remove the subscription.',
  },
  de: {
    title: 'Fragen zum Abo',
    lead: 'Ihr Kaffee kommt in dem Takt, in dem Sie ihn trinken.',
    startQuestion: 'Wie beginne ich ein Abo?',
    startAnswer:
      'Wählen Sie auf der Seite eines Kaffees das Abo, dann ein Paket und ein Lieferintervall. Die Tassen pro Tag bei jedem Paket helfen bei der Wahl.',
    priceQuestion: 'Was kostet es?',
    priceAnswer:
      'Sie zahlen jede Lieferung zum Abopreis des jeweiligen Tages. Die Summe im Warenkorb enthält die erste Lieferung.',
    machineQuestion: 'Wie funktioniert es mit einer Maschine?',
    machineAnswer:
      'Sie zahlen einmalig einen niedrigeren Preis für die Maschine und nehmen eine Mindestzahl an Kaffeelieferungen ab. Beides steht auf der Seite der Maschine.',
    changeQuestion: 'Kann ich es ändern?',
    changeAnswer:
      'Ja. Bis zur Bestellung können Sie im Warenkorb Paket und Intervall ändern oder das Abo entfernen.',
  },
  fr: {
    title: 'Questions sur l’abonnement',
    lead: 'Votre café arrive au rythme où vous le buvez.',
    startQuestion: 'Comment m’abonner ?',
    startAnswer:
      'Sur la page d’un café, choisissez l’abonnement, puis une formule et une fréquence. Le nombre de tasses par jour de chaque formule vous guide.',
    priceQuestion: 'Combien cela coûte-t-il ?',
    priceAnswer:
      'Chaque livraison est facturée au prix abonné du jour. Le total du panier comprend la première livraison.',
    machineQuestion: 'Et avec une machine ?',
    machineAnswer:
      'Vous payez la machine une fois, à prix réduit, et recevez un nombre minimal de livraisons de café. Les deux figurent sur la page de la machine.',
    changeQuestion: 'Puis-je le modifier ?',
    changeAnswer:
      'Oui. Jusqu’à la commande, vous pouvez changer de formule et de fréquence depuis le panier, ou supprimer l’abonnement.',
  },
  pl: {
    title: 'O subskrypcji',
    lead: 'Kawa przychodzi w takim tempie, w jakim ją pijesz.',
    startQuestion: 'Jak zacząć?',
    startAnswer:
      'Na stronie kawy wybierz subskrypcję, a potem pakiet i częstotliwość dostaw. Pomoże Ci liczba filiżanek dziennie podana przy pakiecie.',
    priceQuestion: 'Ile to kosztuje?',
    priceAnswer:
      'Za każdą dostawę płacisz cenę subskrypcyjną z danego dnia. Suma w koszyku obejmuje pierwszą dostawę.',
    machineQuestion: 'Jak to działa z ekspresem?',
    machineAnswer:
      'Za ekspres płacisz raz, niższą cenę, i odbierasz minimalną liczbę dostaw kawy. Obie wartości znajdziesz na stronie ekspresu.',
    changeQuestion: 'Czy mogę ją zmienić?',
    changeAnswer:
      'Tak. Przed złożeniem zamówienia możesz w koszyku zmienić pakiet i częstotliwość albo usunąć subskrypcję.',
  },
  cs: {
    title: 'O předplatném',
    lead: 'Káva přichází tak často, jak ji stíháte pít.',
    startQuestion: 'Jak začít?',
    startAnswer:
      'Na stránce kávy zvolte předplatné, potom balíček a interval dodávek. Pomůže vám počet šálků denně uvedený u balíčku.',
    priceQuestion: 'Kolik to stojí?',
    priceAnswer:
      'Každou dodávku platíte za cenu předplatného platnou v daný den. Součet v košíku zahrnuje první dodávku.',
    machineQuestion: 'Jak to funguje s kávovarem?',
    machineAnswer:
      'Za kávovar zaplatíte jednorázově nižší cenu a odeberete minimální počet dodávek kávy. Obojí najdete na stránce kávovaru.',
    changeQuestion: 'Mohu ho změnit?',
    changeAnswer:
      'Ano. Do objednání můžete v košíku změnit balíček i interval, nebo předplatné odebrat.',
  },
  sk: {
    title: 'O predplatnom',
    lead: 'Káva prichádza tak často, ako ju stíhate piť.',
    startQuestion: 'Ako začať?',
    startAnswer:
      'Na stránke kávy zvoľte predplatné, potom balíček a interval dodávok. Pomôže vám počet šálok denne uvedený pri balíčku.',
    priceQuestion: 'Koľko to stojí?',
    priceAnswer:
      'Každú dodávku platíte za cenu predplatného platnú v daný deň. Súčet v košíku zahŕňa prvú dodávku.',
    machineQuestion: 'Ako to funguje s kávovarom?',
    machineAnswer:
      'Za kávovar zaplatíte jednorazovo nižšiu cenu a odoberiete minimálny počet dodávok kávy. Oboje nájdete na stránke kávovaru.',
    changeQuestion: 'Môžem ho zmeniť?',
    changeAnswer:
      'Áno. Do objednania môžete v košíku zmeniť balíček aj interval alebo predplatné odstrániť.',
  },
  hu: {
    title: 'Az előfizetésről',
    lead: 'A kávé olyan ütemben érkezik, ahogyan fogy.',
    startQuestion: 'Hogyan kezdjem?',
    startAnswer:
      'A kávé oldalán válassza az előfizetést, majd a csomagot és a gyakoriságot. A csomagoknál látható napi csészeszám segít dönteni.',
    priceQuestion: 'Mennyibe kerül?',
    priceAnswer:
      'Minden szállítást az aznapi előfizetői áron fizet. A kosár végösszege az első szállítást tartalmazza.',
    machineQuestion: 'Hogyan működik kávéfőzővel?',
    machineAnswer:
      'A gépért egyszer fizet, alacsonyabb árat, és vállal egy minimális számú kávészállítást. Mindkettőt a gép oldalán találja.',
    changeQuestion: 'Módosíthatom?',
    changeAnswer:
      'Igen. A megrendelésig a kosárban módosíthatja a csomagot és a gyakoriságot, vagy törölheti az előfizetést.',
  },
  tr: {
    title: 'Abonelik hakkında',
    lead: 'Kahveniz, içtiğiniz hızda kapınıza gelir.',
    startQuestion: 'Nasıl başlarım?',
    startAnswer:
      'Kahvenin sayfasında aboneliği, ardından paketi ve teslimat sıklığını seçin. Her pakette yazan günlük fincan sayısı size yol gösterir.',
    priceQuestion: 'Ücreti nedir?',
    priceAnswer:
      'Her teslimatı o günkü abonelik fiyatından ödersiniz. Sepet toplamı ilk teslimatı içerir.',
    machineQuestion: 'Makineyle nasıl işler?',
    machineAnswer:
      'Makine için bir kez daha düşük bir fiyat öder ve asgari sayıda kahve teslimatı alırsınız. İkisi de makinenin sayfasında yazar.',
    changeQuestion: 'Değiştirebilir miyim?',
    changeAnswer:
      'Evet. Sipariş verene kadar sepetinizden paketi ve sıklığı değiştirebilir ya da aboneliği kaldırabilirsiniz.',
  },
});
