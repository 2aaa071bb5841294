export const categoryNames = {
  coffee: 'Kaffee | Coffee | Café | Kawa | Káva | Káva | Kávé | Kahve | Kaffe | Kaffe',
  machines:
    'Maschinen | Machines | Machines | Ekspresy | Kávovary | Kávovary | Kávégépek | Makineler | Maskiner | Maskiner',
  home: 'Wohnen | Living | Maison | Dom | Bydlení | Bývanie | Otthon | Ev | Bolig | Hem',
  technology:
    'Technik | Technology | High-tech | Elektronika | Elektronika | Elektronika | Műszaki cikkek | Teknoloji | Elektronik | Teknik',
  gifts:
    'Geschenke | Gifts | Cadeaux | Prezenty | Dárky | Darčeky | Ajándékok | Hediyeler | Gaver | Presenter',
  beans:
    'Bohnenkaffee | Coffee beans | Café en grains | Kawa ziarnista | Zrnková káva | Zrnková káva | Szemes kávé | Çekirdek kahve | Kaffebønner | Kaffebönor',
  capsules:
    'Kapseln | Capsules | Capsules | Kapsułki | Kapsle | Kapsuly | Kapszulák | Kapsüller | Kapsler | Kapslar',
  textiles:
    'Textilien | Textiles | Textiles | Tekstylia | Textil | Textil | Textíliák | Tekstil | Tekstiler | Textilier',
  kitchen:
    'Küche | Kitchen | Cuisine | Kuchnia | Kuchyně | Kuchyňa | Konyha | Mutfak | Køkken | Kök',
  furnishing:
    'Einrichtung | Furnishing | Ameublement | Wyposażenie wnętrz | Vybavení bytu | Zariadenie bytu | Lakberendezés | Dekorasyon | Indretning | Inredning',
};
