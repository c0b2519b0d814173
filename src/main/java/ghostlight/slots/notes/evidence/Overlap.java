package ghostlight.slots.notes.evidence;

import ghostlight.language.Term;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.index.Notebook;
import ghostlight.slots.notes.index.Sentry;
import ghostlight.slots.notes.odds.Clue;
import ghostlight.slots.notes.odds.Clues;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What a standing line and a piece of news have in common.
 *
 * @param name the stems that name the line's matter
 * @param matter those, and the other stems that say what it is about
 * @param news the clause of the evidence that tells of the change
 */
public record Overlap(Entry line, Set<String> name, Set<String> matter, Entry evidence, Passage news) {

    private static final double NEARLY_ALL = 0.85;
    private static final double LONG_NAME = 1.4;

    public static Set<String> common(Set<String> some, Set<String> others) {
        Set<String> common = new HashSet<>();
        for (String stem : some) {
            if (others.contains(stem)) {
                common.add(stem);
            }
        }
        return common;
    }

    /** The stems of the matter that the evidence, or its heading, has too. */
    public Set<String> shared() {
        Set<String> shared = common(matter, evidence.wording().stems());
        shared.addAll(common(matter, evidence.parentStems()));
        return shared;
    }

    public Clues clues(Notebook notebook) {
        Sentry sentry = notebook.sentry();
        Set<String> shared = shared();
        Set<String> named =
                common(name, evidence.wording().sentenceAt(news.span()).stems());
        named.addAll(common(name, evidence.parentStems()));
        Set<String> near = common(matter, news.stems());
        int rarest = Integer.MAX_VALUE;
        double exclusive = 0;
        for (String stem : shared) {
            rarest = Math.min(rarest, sentry.useCount(stem));
            exclusive = Math.max(
                    exclusive,
                    sentry.weight(stem) / Math.max(1, sentry.standingUses(stem) - (evidence.isStanding() ? 1 : 0)));
        }
        return Placement.clues(line, evidence, notebook)
                .with(Clue.SHARED_WORDS, Math.min(3, sentry.weight(shared)) / 2)
                .with(Clue.SHARED_NAME, sentry.share(named, name))
                .with(Clue.SHARED_MATTER, sentry.share(shared, matter))
                .with(Clue.SHARED_NEAR_NEWS, Math.min(2, sentry.weight(near)) / 2)
                .with(Clue.NEWS_EXPLAINED, sentry.share(near, news.stems()))
                .with(Clue.SHARED_PHRASE, sharesPhrase(shared))
                .with(Clue.ONE_WORD, shared.size() < 2)
                .with(Clue.WHOLE_NAME, sentry.share(named, name) >= NEARLY_ALL && sentry.weight(named) >= LONG_NAME)
                .with(Clue.SHARED_PROPER_NAME, sharesProperName(shared))
                .with(Clue.EXCLUSIVE_WORD, exclusive)
                .with(Clue.COMMON_WORDS, shared.isEmpty() ? 0 : Math.log10(Math.max(2, rarest) / 2.0))
                .with(Clue.FOREIGN_WORDS, Math.min(2, foreignWeight(sentry)) / 2);
    }

    /** Both write it with a capital, and at least one of them not only because it comes first. */
    private boolean sharesProperName(Set<String> shared) {
        for (String stem : shared) {
            int mine = capitalisedAt(line.wording(), stem);
            int theirs = mine < 0 ? -1 : capitalisedAt(evidence.wording(), stem);
            if (theirs >= 0 && mine + theirs > 0) {
                return true;
            }
        }
        return false;
    }

    private static int capitalisedAt(Wording wording, String stem) {
        List<Term> terms = wording.terms();
        for (int i = 0; i < terms.size(); i++) {
            if (terms.get(i).stem().equals(stem)
                    && Character.isUpperCase(
                            wording.text().charAt(terms.get(i).span().start()))) {
                return i;
            }
        }
        return -1;
    }

    private boolean sharesPhrase(Set<String> shared) {
        if (shared.size() < 2) {
            return false;
        }
        List<Term> mine = line.wording().terms();
        List<Term> theirs = evidence.wording().terms();
        for (int i = 1; i < mine.size(); i++) {
            String first = mine.get(i - 1).stem();
            String second = mine.get(i).stem();
            boolean both = shared.contains(first) && shared.contains(second) && !Key.isAttribute(second);
            for (int j = 1; both && j < theirs.size(); j++) {
                if (theirs.get(j).stem().equals(second)
                        && theirs.get(j - 1).stem().equals(first)) {
                    return true;
                }
            }
        }
        return false;
    }

    private double foreignWeight(Sentry sentry) {
        double weight = 0;
        for (String stem : news.stems()) {
            if (!line.knows(stem)
                    && !Character.isDigit(stem.charAt(0))
                    && sentry.standingUses(stem) > (evidence.isStanding() ? 1 : 0)) {
                weight += sentry.weight(stem);
            }
        }
        return weight;
    }
}
