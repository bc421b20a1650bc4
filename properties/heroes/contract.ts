/** A submission is four Java classes, or a program that speaks the text form on its standard streams. */
import type { Contract } from '../../harness/run/program.ts';

const INTERFACES = {
  preset: 'GeneratePreset',
  targets: 'SuitableForAttackUnitsFinder',
  path: 'UnitTargetPathFinder',
  battle: 'SimulateBattle',
};

export const contract: Contract = {
  javaClasses: {
    library: 'properties/heroes/assets/java/library',
    driver: 'properties/heroes/assets/java/driver',
    driverClass: 'antlion.heroes.Driver',
    parts: Object.entries(INTERFACES).map(([task, name]) => ({
      task,
      className: `${name}Impl`,
      implements: name,
    })),
    taskOf: (input) => /\S+/.exec(input)?.[0] ?? '',
  },
};
