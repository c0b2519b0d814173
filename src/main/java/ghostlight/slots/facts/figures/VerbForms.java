package ghostlight.slots.facts.figures;

import ghostlight.slots.facts.prose.Range;
import ghostlight.slots.facts.prose.Sentence;
import ghostlight.slots.facts.prose.Sign;
import ghostlight.slots.facts.prose.Token.Kind;
import ghostlight.slots.facts.prose.Topics;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Reads the tense and the mood of the verbs before a value. */
final class VerbForms {
    private static final Set<String> PRESENT = Set.of("have", "has", "having", "am", "is", "are");
    private static final Set<String> PAST = Set.of("was", "were", "了");
    private static final Set<String> HAVING = Set.of("have", "has", "having");
    private static final Set<String> BEING = Set.of("am", "are");
    private static final Set<String> PARTICIPLES = Set.of("been", "read", "put", "done", "gotten");

    /** As in "I get my hair cut" and "he can be left alone". */
    private static final Set<String> BEFORE_PARTICIPLE = Set.of("get", "gets", "can");

    /** The last characters of verbs whose results add up, unlike those of buying or scoring. */
    private static final Set<String> AMASSING =
            Set.of("存", "攒", "欠", "写", "画", "织", "发", "养", "种", "收", "集", "读", "看", "完", "学", "练", "上", "开", "试");

    /** These only hedge a value; 要 is also "takes", and 会 also "can". */
    private static final Set<String> NO_WISHES = Set.of("probably", "maybe", "perhaps", "almost", "nearly", "要", "会");

    private final Sentence sentence;

    VerbForms(Sentence sentence) {
        this.sentence = sentence;
    }

    /** Chinese marks only a story's first verb as past. */
    boolean isInAStory(int position) {
        return isPast(position) || sentence.words(new Range(0, position)).contains("了");
    }

    boolean hasPresent(Range range) {
        return sentence.has(range, PRESENT);
    }

    /** Whether the verb that governs a position is in the simple past. */
    boolean isPast(int position) {
        for (int at = position - 1; at >= 0; at--) {
            String word = sentence.word(at);
            boolean endsChineseClause = sentence.breaks(at) && sentence.is(at - 1, Kind.HAN);
            if (PRESENT.contains(word) || sentence.is(at, Sign.SELF) || endsChineseClause) {
                return false;
            }
            boolean adjective = sentence.isAny(at - 1, Sign.ARTICLE, Sign.OWN);
            if (PAST.contains(word) || (Topics.isPast(word) && !adjective)) {
                List<String> before =
                        sentence.words(new Range(sentence.clause(at).from(), at));
                return Collections.disjoint(before, PRESENT) && Collections.disjoint(before, BEFORE_PARTICIPLE);
            }
        }
        return false;
    }

    /** "I have read", "I have been playing". */
    boolean isPerfect(Range before) {
        for (int at = before.from(); at < before.to(); at++) {
            String next = sentence.word(sentence.skip(at + 1, Sign.ADVERB));
            if (HAVING.contains(sentence.word(at))
                    && (PARTICIPLES.contains(next) || (Topics.isPast(next) && !next.equals("got")))) {
                return true;
            }
        }
        return false;
    }

    /** "I am cooking". */
    boolean isUnderWay(Range before) {
        for (int at = before.from(); at < before.to(); at++) {
            if (BEING.contains(sentence.word(at)) && sentence.word(at + 1).endsWith("ing")) {
                return true;
            }
        }
        return false;
    }

    /** With no time named, "写了四万字" tells how many there are by now. */
    boolean isAmassed(int value) {
        return AMASSING.contains(sentence.word(value - 2))
                && sentence.word(value - 1).equals("了")
                && !sentence.has(sentence.whole(), Sign.TIME);
    }

    boolean isGovernedByAWish(int value) {
        for (int at = value - 1; at >= 0 && !sentence.breaks(at); at--) {
            if (sentence.is(at, Sign.OWN) || PRESENT.contains(sentence.word(at))) {
                return false;
            }
            if (sentence.is(at, Sign.UNREAL) && !NO_WISHES.contains(sentence.word(at))) {
                return true;
            }
        }
        return false;
    }
}
