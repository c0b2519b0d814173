package ghostlight.slots.notes.index;

import ghostlight.model.Span;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Wording;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;

/** The date that a line gives for itself ("12 May: fixed", "live since 3 June"), as against the dates it talks about. */
final class OwnDate {
    private static final Pattern DATING_WORDS =
            Pattern.compile("(?:since|as of|updated?|started|created|截至|自从?|(?:更新|开始|创建)(?:于|时间)?)[\\s:]*$");
    /** Nobody plans to the second. */
    private static final Pattern TIME_STAMP = Pattern.compile("[ t]\\d\\d:\\d\\d:(?!00)\\d\\d");

    private static final int NEAR = 14;

    private OwnDate() {}

    static Optional<LocalDate> of(Wording wording, LocalDate anchor, LocalDate today) {
        return wording.dates().stream()
                .filter(date ->
                        date.isCalendarDay() && !wording.endsAStretch(date) && datesTheLine(wording, date.span()))
                .map(date -> date.resolve(anchor))
                .filter(day -> !day.isAfter(today))
                .max(Comparator.naturalOrder());
    }

    /** A short heading with a day in it, such as "Week of 24 March", dates its section unless it looks ahead. */
    static Optional<LocalDate> ofHeading(Wording heading, LocalDate anchor, LocalDate today) {
        boolean onlyDates = heading.stems().size() <= 2
                && !heading.whole().hasAny(Cue.FUTURE, Cue.UNTIL, Cue.APPOINTMENT, Cue.NEXT);
        return of(heading, anchor, today)
                .or(() -> heading.dates().stream()
                        .filter(date -> onlyDates && date.isCalendarDay())
                        .map(date -> date.resolve(anchor))
                        .filter(day -> !day.isAfter(today))
                        .findFirst());
    }

    private static boolean datesTheLine(Wording wording, Span date) {
        String before = wording.folded().substring(0, date.start());
        Passage sentence = wording.sentenceAt(date);
        Passage near = wording.passage(
                Math.min(date.start(), Math.max(sentence.span().start(), date.start() - NEAR)), date.start());
        if (before.endsWith("until ") || before.endsWith("till ")) {
            return false;
        }
        if (DATING_WORDS
                        .matcher(before)
                        .region(near.span().start(), before.length())
                        .find()
                || near.hasAny(Cue.SOLVED, Cue.STAMP)) {
            return true;
        }
        if (near.hasAny(Cue.FUTURE, Cue.UNTIL)
                || before.endsWith(" to ")
                || before.endsWith(" for ")
                || before.endsWith("到")) {
            return false;
        }
        if (TIME_STAMP
                .matcher(wording.folded())
                .region(date.end(), wording.folded().length())
                .lookingAt()) {
            return !near.has(Cue.NEXT) && !sentence.has(Cue.APPOINTMENT);
        }
        boolean bracketed = before.stripTrailing().endsWith("(");
        if (bracketed
                && date.length() >= "2031-04-02".length()
                && Character.isDigit(wording.text().charAt(date.end() - 1))) {
            return !sentence.has(Cue.APPOINTMENT);
        }
        boolean opens = before.chars().noneMatch(Character::isLetter);
        return near.isPast() || ((opens || bracketed) && !sentence.hasAny(Cue.FUTURE, Cue.APPOINTMENT, Cue.UNTIL));
    }
}
