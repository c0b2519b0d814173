package ghostlight.slots.notes.index;

import ghostlight.language.Scripts;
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
            Pattern.compile("(?:since|as of|updated|added|noted|截至|自从?|更新于?)[\\s:]*$");
    private static final int NEAR = 14;

    private OwnDate() {}

    static Optional<LocalDate> of(Wording wording, LocalDate anchor, LocalDate today) {
        return wording.dates().stream()
                .filter(date -> date.isCalendarDay() && datesTheLine(wording, date.span()))
                .map(date -> date.resolve(anchor))
                .filter(day -> !day.isAfter(today))
                .max(Comparator.naturalOrder());
    }

    private static boolean datesTheLine(Wording wording, Span date) {
        String before = Scripts.fold(wording.text().substring(0, date.start()));
        Passage sentence = wording.sentenceAt(date);
        Passage near = wording.passage(Math.max(0, date.start() - NEAR), date.start());
        if (DATING_WORDS
                        .matcher(before)
                        .region(near.span().start(), before.length())
                        .find()
                || near.hasAny(Cue.SOLVED, Cue.STAMP)) {
            return true;
        }
        if (sentence.hasAny(Cue.FUTURE, Cue.APPOINTMENT, Cue.UNTIL)) {
            return false;
        }
        boolean opens = before.chars().noneMatch(Character::isLetter);
        boolean bracketed = before.stripTrailing().endsWith("(");
        boolean eventDay = wording.passage(
                                sentence.span().start(),
                                Math.max(sentence.span().start(), date.start()))
                        .isPast()
                && (before.endsWith(" on ") || before.endsWith("于"));
        return opens || bracketed || eventDay;
    }
}
