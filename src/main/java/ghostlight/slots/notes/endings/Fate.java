package ghostlight.slots.notes.endings;

import ghostlight.slots.notes.evidence.Lengths;
import ghostlight.slots.notes.evidence.Overlap;
import ghostlight.slots.notes.evidence.Placement;
import ghostlight.slots.notes.evidence.Siblings;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.reading.Cue;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * What became of a name.
 *
 * @param tellings how many lines say that it is gone
 * @param daysUsedSince on how many later days it is spoken of as if it were not
 * @param shareUsedSince those mentions' share of all
 */
record Fate(Ending ending, int tellings, long daysUsedSince, double shareUsedSince) {
    /** With this share of its mentions after its end, a thing may well be back. */
    private static final double STILL_IN_USE = 0.3;

    static Fate of(Ending ending, int tellings, Collection<Mention> mentions) {
        List<Entry> since = mentions.stream()
                .filter(use -> use.entry().follows(ending.entry())
                        && !ending.isWrittenWith(use.entry())
                        && !use.knowsItIsGone())
                .map(Mention::entry)
                .toList();
        return new Fate(
                ending,
                tellings,
                since.stream().map(Entry::time).distinct().count(),
                since.size() / (double) mentions.size());
    }

    Clues cluesFor(Mention mention, Notebook notebook) {
        Entry line = mention.entry();
        Entry news = ending.entry();
        Set<String> shared =
                Overlap.common(line.wording().stems(), news.wording().stems());
        boolean vague = ending.phrase().has(Cue.VAGUE);
        return Placement.clues(line, news, notebook)
                .with(Clue.SHARED_WORDS, Math.min(3, notebook.sentry().weight(shared)) / 2)
                .with(Clue.IDENTIFIER, ending.isIdentifier())
                .with(Clue.PROPER_NAME, ending.isProperName(mention.text()))
                .with(Clue.GUESSED_NAME, ending.guessed())
                .with(Clue.VAGUE_VERB, vague)
                .with(
                        Clue.HAS_SUCCESSOR,
                        ending.replacement() != null || news.wording().whole().has(Cue.CHANGE))
                .with(Clue.SAID_AGAIN, Math.log(Math.min(4, tellings)))
                .with(Clue.USED_SINCE, Math.min(2, daysUsedSince) / 2.0)
                .with(Clue.MOSTLY_USED_SINCE, Math.min(1, 4 * shareUsedSince))
                .with(
                        Clue.GONE_ELSEWHERE,
                        !ending.where().isEmpty() && ending.where().stream().noneMatch(line::knows))
                .with(Clue.SIBLING, Siblings.areQualifiedApart(line, mention.onward(), news))
                .with(Clue.SUMMARY, line.isSummary())
                .with(Clue.NAMED_FIRST, mention.opensItsLine())
                .with(
                        Clue.TELLS_OF_THE_PAST,
                        line.wording().sentenceAt(mention.span()).isPast())
                .onlyAskIf(shareUsedSince >= STILL_IN_USE)
                .onlyAskIf(vague && (ending.guessed() || ending.isCommonNoun(mention.text())))
                .tiedIf(!vague && isTiedTo(mention));
    }

    /** Two short lines spell one identifier, and little is heard of it afterwards. */
    private boolean isTiedTo(Mention mention) {
        return ending.isSpelledAsIdentifier()
                && ending.isAllItsLineSays()
                && !ending.guessed()
                && ending.entry().time() != null
                && Lengths.isBrief(mention.entry())
                && !mention.isInAReport()
                && daysUsedSince <= 1;
    }
}
