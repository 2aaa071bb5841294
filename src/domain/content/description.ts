import type { Article, Company } from '../entities/index.js';
import {
  filledGroups,
  filledRows,
  filledTexts,
  isFilled,
  measure,
  namedFacts,
  titledFacts,
} from './facts.js';
import { awards, informationLogos, seals, sustainability, type Teaser } from './teasers.js';

const named = (company: Company | undefined) =>
  company && isFilled(company.name) ? { company } : undefined;

/** Seals, awards and sustainability marks by name only; their panels explain them. */
const marks = (article: Article): Teaser[] =>
  [seals, awards, sustainability]
    .flatMap((teasers) => teasers(article))
    .filter(({ title, images }) => title && images.length > 0)
    .map(({ title, images }) => ({
      title,
      images: images.slice(0, 1),
      paragraphs: [],
      bulletPoints: [],
      isLong: false,
    }));

function factGroups({ features, coffeeData, externalWarranty }: Article) {
  const { description = {}, safety = {} } = features ?? {};
  const { hardFacts = {}, sizeMeasurements: size, externalDistributors = [] } = description;
  const { roaster, packaging } = coffeeData?.general ?? {};

  return filledGroups([
    {
      name: 'details',
      facts: [
        ...namedFacts({
          roaster,
          packaging: measure(packaging?.weight, packaging?.quantityUnit),
          ingredients: hardFacts.ingredients,
          allergyInformation: hardFacts.allergyInformation,
          materials: hardFacts.materials,
          colours: hardFacts.colours,
        }),
        ...titledFacts(hardFacts.others),
        ...namedFacts({
          width: measure(size?.width, size?.unit),
          height: measure(size?.height, size?.unit),
          length: measure(size?.length, size?.unit),
          diameter: measure(size?.diameter, size?.unit),
          weight: description.weight,
          deliveryScope: filledTexts([
            ...(description.deliveryScope ?? []),
            description.deliveryScopeFreeText,
          ]),
          delivery: description.deliveryInfo,
          warranty: filledTexts([description.machineWarranty, externalWarranty]),
          note: hardFacts.otherInstructions,
        }),
        ...externalDistributors.flatMap((company) => namedFacts({ distributor: named(company) })),
      ],
    },
    {
      name: 'safety',
      facts: namedFacts({
        manufacturer: named(safety.manufacturer),
        responsiblePerson: named(safety.responsiblePerson),
        warnings: safety.warnings,
      }),
    },
  ]);
}

/** All that the description shows of a resolved article; undefined when that is nothing. */
export function describeArticle(article: Article) {
  const { title, story, keyFacts, productTexts, offers } = article.features?.description ?? {};

  const parts = {
    title: title?.trim() ?? '',
    story: story?.trim() ?? '',
    keyFacts: filledTexts(keyFacts?.map(({ text }) => text)),
    highlights: filledRows(productTexts),
    offers: filledRows(offers),
    logos: [...marks(article), ...informationLogos(article)],
    factGroups: factGroups(article),
  };

  return Object.values(parts).some(({ length }) => length > 0) ? parts : undefined;
}
