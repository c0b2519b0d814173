package ghostlight.queries;

import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Span;
import java.util.List;
import java.util.stream.Stream;

/** The ways in which a question turns on a change that has happened. */
final class ChangeQuestions {
    private ChangeQuestions() {}

    /** "Why did we switch?" asks about a change; "How do I switch?" asks for one. */
    static boolean asksHow(String text) {
        return Wording.HOW_IT_CHANGED.occursIn(text)
                || (Wording.CHANGING.occursIn(text) && Wording.LOOKING_BACK.occursIn(text));
    }

    /** "Which replaced which?", "When did I get a new desk?" and "from the old one to the new one". */
    static boolean asksForBothSides(String text) {
        boolean leaves = Wording.LEAVING.occursIn(text);
        boolean arrives = Wording.ARRIVING.occursIn(text);
        if (Wording.OCCASION.occursIn(text) && (leaves || arrives) && hasHappened(text)) {
            return true;
        }
        if (Wording.WHICH.in(text).size() > 1 && (leaves || Wording.CHANGING.occursIn(text)) && hasHappened(text)) {
            return true;
        }
        boolean namesOld = Wording.FORMER.occursIn(text) || Wording.PAST.occursIn(text);
        boolean twoSides =
                Wording.WHICH.in(text).size() > 1 || (Wording.FROM.occursIn(text) && Wording.TO.occursIn(text));
        return (namesOld && Wording.COMPARING.occursIn(text))
                || (namesOld && twoSides && (arrives || Wording.NOW.occursIn(text)))
                || (leaves && arrives && hasHappened(text));
    }

    /** "Which gym did I give up?" and "换掉的是哪个？" */
    static boolean asksWhatWasLeft(String text) {
        if (Wording.WHICH.in(text).size() != 1 || Wording.AFTER.occursIn(text) || Wording.NOW.occursIn(text)) {
            return false;
        }
        List<Span> leaving = Wording.LEAVING.in(text);
        if (leaving.isEmpty()) {
            return Wording.FROM.ends(text) && asksHow(text) && !Wording.TO.occursIn(text);
        }
        Span verb = leaving.get(0);
        String rest = text.substring(verb.end());
        return Scripts.hasHan(text)
                ? rest.startsWith("的") || rest.startsWith("了")
                : Wording.PAST_TENSE.occursIn(text) || verb.of(text).equals("no longer");
    }

    /** It names a change, and neither a side of it nor a wish to make it. */
    static boolean namesOne(String text) {
        return Wording.CHANGING.occursIn(text)
                && Stream.of(Wording.HOW_TO, Wording.AFTER, Wording.BEFORE, Wording.NOW)
                        .noneMatch(wording -> wording.occursIn(text));
    }

    private static boolean hasHappened(String text) {
        return Scripts.hasHan(text)
                ? text.contains("了") || text.matches(".*的[？?]?")
                : Wording.PAST_TENSE.occursIn(text)
                        || Wording.IRREGULAR_PAST.occursIn(text)
                        || Terms.all(text).stream().anyMatch(Term::isPastForm);
    }
}
