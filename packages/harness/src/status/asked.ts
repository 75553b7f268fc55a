// Puts what a harness asks into text. The person may allow it on the strength of that text, so nothing is left out.
import { shortHash } from '@crewline/helpers';
import { LIMITS, type Asked } from '@crewline/protocol/wire';
import { isFields } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';

const HASHED_LENGTH = 4096;

export function askedOf(kind: Asked['kind'], text: string, call?: string): Asked {
  const isCut = text.length > LIMITS.promptLength;
  return { kind, text: text.slice(0, LIMITS.promptLength).toWellFormed(), isCut, call, canBeAnswered: false };
}

/** The main thing, and below it each other field that has a value. */
export function withFields(main: string, fields: Fields): string {
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`);
  return lines.length > 0 ? `${main}\n\n${lines.join('\n')}` : main;
}

export function askedOfTool(tool: string, input: Fields, kind: 'command' | 'edit' | 'tool'): Asked {
  const { command, ...others } = input;
  const text = typeof command === 'string' && kind !== 'tool' ? withFields(command, others) : withFields(tool, input);
  return askedOf(kind, text, callOf(tool, input));
}

/** A permission hook gets no id of its call, so the call is known by its tool and a hash of what it acts on. */
export function callOf(tool: string, input: Fields): string {
  const subject = JSON.stringify(input.command ?? input.file_path ?? input).slice(0, HASHED_LENGTH);
  return `${tool.slice(0, LIMITS.nameLength).toWellFormed()} ${shortHash(subject)}`;
}

interface Question {
  id: string;
  question: string;
  options: { label: string; description: string }[];
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const itemsOf = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isFields) : []);

/** Harnesses spell their questions alike. */
export function questionsIn({ questions }: Fields): Question[] {
  return itemsOf(questions).map(({ id, question, options }) => ({
    id: textOf(id),
    question: textOf(question),
    options: itemsOf(options).map((option) => ({
      label: textOf(option.label),
      description: textOf(option.description),
    })),
  }));
}

export function askedOfQuestions(questions: Question[], call: string): Asked {
  const blocks = questions.map(({ question, options }) => {
    const lines = options.map(
      ({ label, description }, index) => `${index + 1}. ${label}${description && `: ${description}`}`,
    );
    return [question, ...lines].join('\n');
  });
  if (questions.length > 1) blocks.push('(Answer each question in turn, with a semicolon between the answers.)');
  return askedOf('question', blocks.join('\n\n'), call);
}

/** A number stands for its option. A text that does not have one part for each question answers them all. */
export function answersTo(questions: Question[], text: string): (Question & { answer: string })[] {
  const parts = text.split(';');
  return questions.map((question, index) => {
    const given = (parts.length === questions.length ? (parts[index] ?? '') : text).trim();
    const chosen = /^\d+$/.test(given) && !question.options.some(({ label }) => label === given);
    return { ...question, answer: (chosen ? question.options[Number(given) - 1]?.label : undefined) ?? given };
  });
}
