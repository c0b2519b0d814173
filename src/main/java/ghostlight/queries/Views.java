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
    private static final Pattern YEAR =
            Pattern.compile("(?:\\b(?:in|during|of) |^|(?<!\\d)(?=\\d{4} ?年))((?:19|20)\\d\\d)(?!\\d)");
    private static final int QUALIFIER_REACH = 12;

    private Views() {}

    /** @param slot the one it asks for; a question that needs a slot and names no time needs its current value */
    static View of(Asking asking, @Nullable SlotWords slot, @Nullable Instant time) {
        String text = asking.core();
        boolean present = Wording.NOW.occursIn(text);
        boolean inquiry = !asking.wantsADeed();
        boolean change = inquiry && ChangeQuestions.asksHow(text);
        if (inquiry && ChangeQuestions.asksForBothSides(text)) {
            return View.TRANSITION;
        }
        if (inquiry && ChangeQuestions.asksWhatWasLeft(text)) {
            return View.HISTORICAL;
        }
        if (Wording.PAST.occursIn(text)
                || endsInThePast(text)
                || asksForEarlier(text)
                || (slot != null && asksForFormer(text, slot))) {
            return reachesBeyondThePast(asking, present, change) ? View.TRANSITION : View.HISTORICAL;
        }
        if (change && Wording.AFTER.occursIn(text) && !Wording.HOW_IT_CHANGED.occursIn(text)) {
            return View.CURRENT;
        }
        if (change) {
            return View.TRANSITION;
        }
        if (!present && (inPastTense(text) || namesPastDate(text, time))) {
            return View.HISTORICAL;
        }
        return present || slot != null ? View.CURRENT : View.NEUTRAL;
    }

    /** Besides the past it asks for the present, or for the way from the one to the other. */
    private static boolean reachesBeyondThePast(Asking asking, boolean present, boolean change) {
        String text = asking.core();
        boolean compares = (present && (asking.clauses().size() > 1 || Wording.BOTH.occursIn(text)))
                || (change && Wording.HOW_IT_CHANGED.occursIn(text));
        return (compares && !asksForEarlier(text))
                || (change && (!Wording.BEFORE.occursIn(text) || Wording.HOW_IT_CHANGED.ends(text)));
    }

    static boolean namesAYear(String text) {
        return YEAR.matcher(Scripts.fold(text)).find();
    }

    static boolean looksAtAChange(String text) {
        return ChangeQuestions.asksHow(text) || asksForEarlier(text);
    }

    /** "What did we use before pnpm?" and "跳槽前在哪？", but not "Call me before noon". */
    private static boolean asksForEarlier(String text) {
        return Wording.BEFORE.in(text).stream().anyMatch(word -> {
            String lead = text.substring(0, word.start());
            String rest = text.substring(word.end());
            if (Scripts.hasHan(word.of(text))) {
                return !Wording.HOW_IT_CHANGED.occursIn(rest)
                        && (Wording.CHANGING.occursIn(lead) || Wording.NOW.occursIn(lead));
            }
            return Wording.HOW_IT_CHANGED.in(text).stream().noneMatch(how -> how.start() <= word.start())
                    && (Wording.PAST_TENSE.occursIn(text)
                            || Terms.all(lead).stream().anyMatch(Term::isPastForm)
                            || Wording.IRREGULAR_PAST.occursIn(lead)
                            || Wording.NOW.occursIn(rest));
        });
    }

    private static boolean endsInThePast(String text) {
        return Wording.PAST_ALONE.ends(text) && (Wording.PAST_TENSE.occursIn(text) || Wording.FOLLOW_UP.starts(text));
    }

    /** "Did it ship?" asks how things stand; "Where did I live?" does not. */
    private static boolean inPastTense(String text) {
        String proper = Asking.withoutOpeners(text);
        return Wording.PAST_TENSE.occursIn(proper)
                && !Wording.PAST_TENSE.starts(proper)
                && (Wording.QUESTION_START.starts(proper) || namesAYear(proper));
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
        if (!Wording.QUESTION_WORD.occursIn(text) && !Wording.PAST_TENSE.starts(text) && !Wording.COPULA.ends(text)) {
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
