import { needsOf } from '@crewline/station';
import type { ReactNode } from 'react';
import { useStation } from '../shell/station.ts';
import { Paged } from '../ui/paged.tsx';
import { Pending, Screen } from '../ui/screen.tsx';
import { AllQuiet, Recovering } from './all-quiet.tsx';
import { NeedCard } from './need-card.tsx';

const FIRST_CARDS = 20;

/** `linked` is the key of the card that a notification leads to. */
export function NeedsScreen({ linked }: { linked: string | undefined }): ReactNode {
  const { mirror } = useStation();
  const needs = needsOf(mirror);
  const index = needs?.findIndex(({ key }) => key === linked) ?? -1;
  const isRecovering = mirror.overview.get()?.recovering.some(({ key }) => key === linked);
  return (
    <Screen title="Needs you">
      {!needs && <Pending />}
      {needs && linked !== undefined && index < 0 && !isRecovering && (
        <p className="notice">That one has been settled.</p>
      )}
      {needs?.length === 0 && <AllQuiet />}
      {needs && needs.length > 0 && (
        <Paged items={needs} first={Math.max(FIRST_CARDS, index + 1)}>
          {(need, at) => (
            <NeedCard key={need.key} need={need} place={`${at} ${needs[at - 1]?.key ?? ''}`} isLinked={at === index} />
          )}
        </Paged>
      )}
      <Recovering />
    </Screen>
  );
}
