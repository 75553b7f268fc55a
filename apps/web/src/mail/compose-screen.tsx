import { checkTargets, describeSent } from '@crewline/station';
import type { ReactNode } from 'react';
import { goTo } from '../shell/address.ts';
import { useStation } from '../shell/station.ts';
import { useDraft } from '../ui/draft.ts';
import { Form, SwitchField, TargetField, TextField } from '../ui/form.tsx';
import { Screen } from '../ui/screen.tsx';

export function ComposeScreen(): ReactNode {
  const { bus } = useStation();
  const draft = useDraft('mail', { to: '', subject: '', body: '', isUrgent: false });
  async function send(): Promise<string> {
    const { subject, body, isUrgent } = draft.value;
    const to = await checkTargets(bus, draft.value.to.replace(/[,\s]+$/, ''));
    const sent = await bus.send({ to, subject, body, priority: isUrgent ? 'urgent' : 'normal' }, { key: draft.key });
    draft.clear();
    goTo('mail', 'thread', sent.message.id);
    return describeSent(sent);
  }
  return (
    <Screen title="Write">
      <Form verb="Send" run={send}>
        <TargetField label="To" draft={draft} name="to" placeholder="An agent, or shop:@all" required />
        <TextField label="Subject" draft={draft} name="subject" />
        <TextField label="Message" draft={draft} name="body" rows={8} required />
        <SwitchField label="Urgent" draft={draft} name="isUrgent" />
      </Form>
    </Screen>
  );
}
