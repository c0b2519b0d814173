package ghostlight.queries;

import ghostlight.language.Phrases;
import ghostlight.language.Scripts;
import ghostlight.language.WordLists;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Kinds of phrase in English and Chinese, each a section of {@code wording.txt}. */
enum Wording {
    /** Comes before the sentence proper: "ok", "对了". */
    OPENER,
    QUESTION_START,
    /** Makes a Chinese clause a question wherever it stands. */
    QUESTION_WORD,
    REQUEST,
    /** A verb that makes a request when it comes first. */
    COMMAND,
    /** Hands the agent a fact, in the form of a request: "remember that". */
    TELLING,
    /** Shows that a leading "book" or "order" was a noun. */
    VERB,
    NOW,
    PAST,
    /** Speaks of the past when it ends a question. */
    PAST_ALONE,
    PAST_TENSE,
    /** Speaks of the past when it qualifies the attribute: "my old address". */
    FORMER,
    HOW_IT_CHANGED,
    CHANGE,
    DENIAL,
    PLAN,
    /** Labels the values in the rest of its clause as history. */
    HISTORY_ABOVE,
    /** Labels the value right after it. */
    HISTORY_BEFORE,
    /** Labels the value shortly before it. */
    HISTORY_AFTER,
    /** Labels the value before it: "Leeds, my old town". */
    APPOSITION,
    /** Where the agent knows something from. */
    RECORD,
    SUPPOSING,
    /** Shows that a Chinese clause which begins with a verb reports something, and asks nothing. */
    EXCLAIMING,
    FROM,
    TO,
    /** Turns from the past to the present, which ends a label's reach. */
    TURNING,
    FOLLOW_UP,
    REFERENCE,
    FIRST_PERSON,
    /** Says nothing of what is asked for. */
    FILLER,
    SOMEONE,
    SETTING,
    /** The end of a name, which people leave off. */
    ORGANISATION,
    /** A value that is also an everyday word. */
    EVERYDAY,
    /** May stand between a slot's name and its value: "is now", "改为". */
    LINK,
    /** Names someone's work, which may be given as a title or as an employer. */
    JOB,
    /** Leads from a job to its employer. */
    EMPLOYED_BY,
    /** Leads to a value that replaces another. */
    REPLACING,
    /** Shows that a line of a tool's result reports no state. */
    FAILURE,
    /** Asks for the first of several earlier values. */
    EARLIEST,
    NEGATION,
    AGREEMENT,
    /** A word of change that also fits a plain statement. */
    AS_IT_STANDS,
    COPULA,
    PRONOUN,
    /** Belongs to the asking, and not to what is asked about. */
    ASIDE,
    /** Names a change in a question. */
    CHANGING,
    /** Shows that a change which is named has already happened. */
    LOOKING_BACK,
    /** Names the end of a value. */
    LEAVING,
    /** Names the coming of a value. */
    ARRIVING,
    /** Asks when, why or how something came about. */
    OCCASION,
    /** Shows that a change which is named is still to be made. */
    HOW_TO,
    COMPARING,
    /** Makes a request one for knowledge. */
    INQUIRY,
    /** Asks for a value. */
    WHICH,
    /** Leads to the event before which a question asks. */
    BEFORE,
    /** Leads to the change since which a question asks. */
    AFTER,
    /** Joins the past and the present in one question. */
    BOTH,
    /** Opens a question of yes or no. */
    POLAR,
    /** Makes a question one of yes or no. */
    POLAR_TAG,
    YES,
    NO,
    SECOND_PERSON,
    /** Puts the value after it in the place of the one before it. */
    GIVING_WAY,
    /** Asks about the world, unless the speaker makes it their own. */
    GENERAL,
    IRREGULAR_PAST,
    OBJECTION;

    private static final Map<Wording, Phrases<Boolean>> PHRASES = new EnumMap<>(Wording.class);
    private static final Map<Wording, Set<String>> LISTED = new EnumMap<>(Wording.class);

    static {
        Map<String, List<String>> sections = WordLists.sections(Wording.class, "wording.txt");
        for (Wording wording : values()) {
            List<String> listed = Objects.requireNonNull(sections.get(wording.name()), wording.name());
            List<String> exceptions = sections.getOrDefault(wording.name() + " except", List.of());
            PHRASES.put(wording, new Phrases<>(Map.of(true, listed, false, exceptions)));
            LISTED.put(wording, listed.stream().map(Scripts::fold).collect(Collectors.toSet()));
        }
    }

    List<Span> in(String text) {
        List<Span> spans = new ArrayList<>();
        for (Phrases.Match<Boolean> match :
                Objects.requireNonNull(PHRASES.get(this)).in(text)) {
            if (match.labels().contains(true)) {
                spans.add(match.span());
            }
        }
        return spans;
    }

    boolean occursIn(String text) {
        return !in(text).isEmpty();
    }

    Optional<Span> atStartOf(String text) {
        return in(text).stream().findFirst().filter(span -> hasNoWords(text.substring(0, span.start())));
    }

    Optional<Span> atEndOf(String text) {
        return in(text).stream()
                .reduce((first, second) -> second)
                .filter(span -> hasNoWords(text.substring(span.end())));
    }

    boolean starts(String text) {
        return atStartOf(text).isPresent();
    }

    boolean ends(String text) {
        return atEndOf(text).isPresent();
    }

    boolean is(String text) {
        return Objects.requireNonNull(LISTED.get(this)).contains(Scripts.fold(text));
    }

    /** The listed phrases that the text holds, in lower case. */
    Set<String> wordsIn(String text) {
        return in(text).stream().map(span -> Scripts.fold(span.of(text))).collect(Collectors.toSet());
    }

    private static boolean hasNoWords(String text) {
        return text.chars().noneMatch(Character::isLetterOrDigit);
    }
}
