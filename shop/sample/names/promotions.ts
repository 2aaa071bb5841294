export const promotionNames = {
  welcomeDiscount:
    'Willkommensrabatt | Welcome discount | Remise de bienvenue | Rabat powitalny | Uvítací sleva | Uvítacia zľava | Üdvözlő kedvezmény | Hoş geldin indirimi | Velkomstrabat | Välkomstrabatt',
  coffeeVoucher:
    'Kaffeegutschein | Coffee voucher | Bon café | Kupon na kawę | Poukaz na kávu | Poukaz na kávu | Kávékupon | Kahve kuponu | Kaffekupon | Kaffekupong',
  summerDiscount:
    'Sommerrabatt | Summer discount | Remise d’été | Rabat letni | Letní sleva | Letná zľava | Nyári kedvezmény | Yaz indirimi | Sommerrabat | Sommarrabatt',
  kitchenDiscount:
    'Küchenrabatt | Kitchen discount | Remise cuisine | Rabat na kuchnię | Sleva do kuchyně | Zľava do kuchyne | Konyhai kedvezmény | Mutfak indirimi | Køkkenrabat | Köksrabatt',
  present:
    'Unser Dankeschön | Our thank-you | Notre cadeau | Prezent od nas | Dárek od nás | Darček od nás | Ajándékunk | Hediyemiz | Vores gave | Vår gåva',
};
