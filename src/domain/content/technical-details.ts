import type { Article } from '../entities/index.js';
import { filledGroups, namedFacts, titledFacts } from './facts.js';

/** A coffee machine's details, then a mobile device's. Empty unless a value is filled. */
export function technicalDetails({ features }: Article) {
  const { coffeeTechnicalDetails: machine = {}, mobileTechnicalDetails: mobile = {} } =
    features ?? {};

  return filledGroups([
    {
      name: 'brewing',
      facts: namedFacts({
        operatingMode: machine.operatingMode,
        numberOfCupsMax: machine.numberOfCupsMax,
        numberOfCupsFreeText: machine.numberOfCupsFreeText,
        adjustableDrinkQuantity: machine.adjustableDrinkQuantity,
        pumpPressure: machine.pumpPressure,
        brewingTemperature: machine.brewingTemperature,
        brewingDuration: machine.brewingDuration,
        coffeeFilterSize: machine.coffeeFilterSize,
        grinder: machine.grinder,
        grindingDegreeSettings: machine.grindingDegreeSettings,
      }),
    },
    {
      name: 'capacities',
      facts: namedFacts({
        capacity: machine.capacity,
        waterTankCapacity: machine.waterTankCapacity,
        beanContainerCapacity: machine.beanContainerCapacity,
        milkContainerCapacity: machine.milkContainerCapacity,
        groundsContainerCapacity: machine.groundsContainerCapacity,
        capsuleContainerCapacity: machine.capsuleContainerCapacity,
      }),
    },
    {
      name: 'powerSupply',
      facts: namedFacts({
        power: machine.power,
        voltage: machine.voltage,
        frequency: machine.frequency,
        cableLength: machine.cableLength,
        batteryTime: machine.batteryTime,
      }),
    },
    {
      name: 'equipment',
      facts: namedFacts({
        rangeOfDrinks: machine.functions?.rangeOfDrinks,
        functions: machine.functions?.functions,
        note: machine.functions?.functionsFreeText,
      }),
    },
    {
      name: 'cleaning',
      facts: namedFacts({
        cleaningProgram: machine.cleaning?.cleaningProgram,
        note: machine.cleaning?.cleaningInfo,
      }),
    },
    { name: 'display', facts: titledFacts(mobile.displayData) },
    { name: 'camera', facts: titledFacts(mobile.cameraData) },
    { name: 'processor', facts: titledFacts(mobile.processorData) },
    {
      name: 'technology',
      facts: namedFacts({
        operatingSystem: mobile.technologyData?.operatingSystem,
        connectivity: mobile.technologyData?.connectivityList,
        highlights: mobile.technologyData?.highlightsList,
      }),
    },
    { name: 'battery', facts: titledFacts(mobile.batteryData) },
    { name: 'memory', facts: titledFacts(mobile.memoryAndStorageData) },
  ]);
}
