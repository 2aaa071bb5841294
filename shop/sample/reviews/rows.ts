export type ReviewRow = [
  language: 'de' | 'en',
  name: string,
  stars: number,
  likes: number,
  heading?: string,
  content?: string,
  dimensions?: string[],
];

// prettier-ignore
export const reviewRows: { productId: string; tcm: string; rows: ReviewRow[] }[] = [
  { productId: 'alto-sereno', tcm: '100101', rows: [
    ['de', 'Katharina M.', 5, 24, 'Endlich unser Hauskaffee', 'Schokoladig, rund und kein bisschen bitter. Im Vollautomaten gelingt die Crema jedes Mal, und auch mit Milch bleibt viel Charakter. Wir sind inzwischen beim Abo gelandet.'],
    ['de', 'Łukasz W.', 4, 11, 'Sehr ausgewogen', 'Frisch geröstet angekommen, duftet wunderbar nach Nuss. Für Espresso dürfte er etwas kräftiger sein, als lange Tasse am Morgen ist er genau richtig.'],
    ['en', 'Harriet B.', 5, 7, 'The fig is really there', 'I never believe tasting notes, but let the cup cool a little and there it is.'],
    ['de', 'Jonas T.', 5, 3, 'Mild zum Magen', 'Der erste Kaffee, den ich auch nüchtern vertrage.'],
    ['en', 'Emre K.', 5, 31, 'Made for a cortado', 'With 18 g in and 36 g out it tastes like hazelnut chocolate. It took two shots to dial in.'],
    ['de', 'Sabine R.', 3, 5, 'Mir zu sanft', 'Gute Qualität, aber ich mag es dunkler. Ich bleibe bei Terra Bruna.'],
    ['de', 'Petra H.', 5, 0, 'Immer wieder gern'],
    ['en', 'Oliver N.', 5, 2, 'Roasted four days earlier', 'The date is on the bag, and you can smell it through the parcel.'],
    ['de', 'Zsófia L.', 5, 9, 'Das ganze Büro ist dafür', 'Zwölf Leute, ein Kaffee, keine Diskussion mehr.'],
    ['en', 'Camille D.', 4, 4, 'Lovely, but the bag', 'The coffee is excellent. I wish the bag could be closed again.'],
    ['de', 'Matthias F.', 5, 1, 'Dichte Crema', 'Die Bohnen sind trocken und gleichmäßig, das Mahlwerk bleibt sauber.'],
    ['en', 'Tomáš V.', 5, 6, 'Good in a moka pot too', 'Sweet and full, with no burnt edge.'],
    ['de', 'Ingrid S.', 5, 0, 'Schönes Geschenk', 'Meine Tochter hat gleich nachbestellt.'],
    ['en', 'Priya A.', 5, 13, 'Six weeks is just right', 'Two bags last the two of us until the next parcel.'],
    ['de', 'Reto B.', 1, 2, 'Beutel war offen', 'Die Naht war beim Transport geplatzt. Ersatz kam, aber erst nach einer Woche.'],
    ['de', 'Nele G.', 5, 3, 'Passt zu Hafermilch', 'Flockt nicht und schmeckt nach Kakao.'],
    ['en', 'Daniel O.', 5, 0],
    ['de', 'Florian P.', 4, 1, 'Gut, nicht günstig', 'Im Angebot greife ich gern zu.'],
    ['en', 'Maja E.', 5, 8, 'Smooth as cold brew', 'Sixteen hours in the fridge and it needs no sugar.'],
    ['de', 'Aylin C.', 5, 2, 'Gleichbleibend gut', 'Der fünfte Beutel schmeckt wie der erste.'],
    ['en', 'George W.', 5, 1, 'No more café queue', 'My morning cup is now better at home.'],
    ['de', 'Heike Z.', 5, 0, 'Feine Süße', 'Ich trinke ihn schwarz, zum ersten Mal überhaupt.'],
    ['en', 'Anna J.', 4, 0, 'A good everyday coffee', 'Nothing wild, and that is why I like it.'],
    ['de', 'Lorenz K.', 5, 4, 'Auch im Filter stark', 'Etwas gröber gemahlen wird er klar und nussig.'],
  ] },
  { productId: 'espresso-machine-uno', tcm: '200101', rows: [
    ['de', 'Martin E.', 5, 14, 'Schnell heiß, schön leise', 'Bis die Bohnen gemahlen sind, ist sie bereit. Das Manometer hilft am Anfang sehr.', ['Creme']],
    ['en', 'Sofia R.', 5, 6, 'Fits a tiny kitchen', 'Proper milk foam from a machine no wider than my toaster.', ['Cream']],
    ['de', 'Birgit A.', 4, 3, 'Kleine Tropfschale', 'Der Espresso ist hervorragend, nur leeren muss man oft.', ['Creme']],
  ] },
  { productId: 'bed-linen-sora', tcm: '300101', rows: [
    ['de', 'Johanna L.', 5, 9, 'Wie im Urlaub', 'Kratzt überhaupt nicht, und die Farbe ist so warm wie auf dem Bild.', ['Terrakotta', '135 × 200 cm']],
    ['en', 'Marek S.', 4, 2, 'Some lint at first', 'It shed for two washes. Since then it has been perfect.', ['Terracotta', '135 × 200 cm']],
  ] },
  { productId: 'phone-seven', tcm: '400101', rows: [
    ['en', 'Noah F.', 5, 5, 'Two days on one charge', 'And small enough for a pocket.', ['Sage', '128 GB']],
    ['de', 'Elif Y.', 4, 8, 'Gutes Gesamtpaket', 'Nachts ist die Kamera Mittelmaß, alles andere überzeugt.', ['Salbei', '128 GB']],
    ['de', 'Uwe D.', 3, 1, 'Netzteil fehlt', 'Steht zwar da, ärgert mich aber trotzdem.', ['Salbei', '128 GB']],
  ] },
  { productId: 'notturno', tcm: '100401', rows: [
    ['de', 'Paolo G.', 5, 3, 'Kurz und dunkel', 'Näher kommt eine Kapsel der Bar nicht.'],
  ] },
  { productId: 'mug-fjord', tcm: '300601', rows: [
    ['en', 'Freja H.', 5, 4, 'Room for three fingers', 'A heavy mug that keeps coffee warm.', ['Smoke blue']],
    ['de', 'Tim B.', 2, 1, 'Boden ist rau', 'Schön, aber auf Glas nur mit Untersetzer.', ['Rauchblau']],
  ] },
];
