package ghostlight.store.markdown;

import ghostlight.model.Dated;
import ghostlight.model.Form;
import ghostlight.text.FullDates;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The date that a heading, or an item with others under it, gives to what stands below. */
final class HeadingDates {
    private static final Pattern LOOKS_AHEAD = Pattern.compile(
            "\\b(?:due|deadline|until|by|before|expir\\w+|upcoming|next|target|scheduled|planned|plan for)\\b\\W{0,4}(?:(?:on|for) )?$"
                    + "|(?:截止|到期|预计|目标|下次)(?:日期|时间)?\\P{L}{0,4}$",
            Pattern.CASE_INSENSITIVE);

    private HeadingDates() {}

    /** @param fileDay the day in the file's name: a note cannot know of later days, unless it goes on under their own headings */
    static Optional<Dated> of(String label, Form form, @Nullable LocalDate fileDay) {
        return FullDates.last(label)
                .filter(date -> dates(
                        label.substring(0, date.span().start()),
                        form,
                        fileDay != null && date.day().isAfter(fileDay)))
                .map(date -> Dated.day(date.day(), Dated.Basis.HEADING));
    }

    private static boolean dates(String before, Form form, boolean afterFileDay) {
        boolean opensWithDate = before.codePoints().noneMatch(Character::isLetter);
        if (form == Form.ITEM) {
            return opensWithDate && !afterFileDay;
        }
        return opensWithDate || (!afterFileDay && !LOOKS_AHEAD.matcher(before).find());
    }
}
