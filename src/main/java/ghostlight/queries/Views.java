package ghostlight.queries;

import ghostlight.language.Dates;
import ghostlight.language.Scripts;
import ghostlight.language.Term;
import ghostlight.language.Terms;
import ghostlight.model.Query.View;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells which time a question is about. */
final class Views {
    private static final Pattern YEAR = Pattern.compile("(?:\\bin |^|在|我)((?:19|20)\\d\\d)\\b");
    private static final int QUALIFIER_REACH = 12;

    private Views() {}

    /** @param slot the one it asks for; a question that needs a slot and names no time needs its current value */
    static View of(Asking asking, @Nullable SlotWords slot, @Nullable Instant time) {
        String text = asking.core();
        boolean present = Wording.NOW.occursIn(text);
        if (Wording.PAST.occursIn(text) || endsInThePast(text) || (slot != null && asksForFormer(text, slot))) {
            boolean both = present && asking.clauses().size() > 1;
            return both ? View.TRANSITION : View.HISTORICAL;
        }
        if (Wording.HOW_IT_CHANGED.occursIn(text)) {
            return View.TRANSITION;
        }
        if (!present && (inPastTense(text) || namesPastDate(text, time))) {
            return View.HISTORICAL;
        }
        return present || slot != null ? View.CURRENT : View.NEUTRAL;
    }

    private static boolean endsInThePast(String text) {
        return Wording.PAST_ALONE.ends(text) && (Wording.PAST_TENSE.occursIn(text) || Wording.FOLLOW_UP.starts(text));
    }

    /** "Did it ship?" asks how things stand; "Where did I live?" does not. */
    private static boolean inPastTense(String text) {
        String proper = Asking.withoutOpeners(text);
        return Wording.PAST_TENSE.occursIn(proper)
                && !Wording.PAST_TENSE.starts(proper)
                && (Wording.QUESTION_START.starts(proper)
                        || YEAR.matcher(Scripts.fold(proper)).find());
    }

    private static boolean asksForFormer(String text, SlotWords slot) {
        return Wording.FORMER.in(text).stream()
                .map(former -> text.substring(former.end()))
                .flatMap(rest -> Sign.in(rest).stream().filter(sign -> qualifies(rest, sign)))
                .anyMatch(sign -> slot.names(sign.key()));
    }

    private static boolean qualifies(String rest, Sign sign) {
        return sign.span().start() < QUALIFIER_REACH
                && Terms.all(rest.substring(0, sign.span().start())).stream().allMatch(Term::isHan);
    }

    /** Chinese has no tense, so a date that has passed takes its place. */
    private static boolean namesPastDate(String text, @Nullable Instant time) {
        if (!Wording.QUESTION_WORD.occursIn(text) && !Wording.PAST_TENSE.starts(text)) {
            return false;
        }
        Matcher year = YEAR.matcher(Scripts.fold(text));
        if (time == null) {
            return year.find();
        }
        LocalDate today = LocalDate.ofInstant(time, ZoneOffset.UTC);
        return (year.find() && Integer.parseInt(year.group(1)) < today.getYear())
                || Dates.in(text).stream()
                        .anyMatch(
                                date -> !date.isDay() && date.resolveEnd(today).isBefore(today));
    }
}
