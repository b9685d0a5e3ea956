const BOUNDARY =
  /(?<=[.!?]["')]?) (?=\S)|(?<=\b(?:cured|infected|ends|disease|damage|halved)) (?=(?:It|The|An?|If|On|In|Once|While|When|Otherwise) \p{Ll})/u;
const ABBREVIATION = /\b(?:ft|e\.g|i\.e|vs|pp?|min|max|hrs?|approx|lbs?|etc|dr|st|str|dex|con|int|wis|cha)\.$/i;
/** A 2024 stat block gives a save's results in sentences of their own, sometimes with no stop before them. */
const STARTS_SENTENCE = /^(?:The|An?|Hit|If|It|On|Each|Every|When|At|Failure|Success)\b/;

/** Also cuts where a scan has lost a full stop. */
export function sentencesOf(text: string): string[] {
  const sentences: string[] = [];
  let abbreviated = false;
  for (const part of text.split(BOUNDARY)) {
    if (abbreviated && !STARTS_SENTENCE.test(part)) sentences[sentences.length - 1] += ` ${part}`;
    else if (part.trim()) sentences.push(part.trim());
    abbreviated = ABBREVIATION.test(part.slice(-10));
  }
  return sentences;
}
