package ghostlight.slots.notes.dates;

import ghostlight.language.DateMention;
import ghostlight.model.Form;
import ghostlight.model.Span;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.TableCells;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The dates until which something holds, or by which it is due. */
final class Limits {
    private static final int LOOK_BACK = 28;
    private static final Pattern BEFORE = Pattern.compile(
            "(?:\\b(?:until|till|(?<!data )through|by|before|ends|closes|expires|due|deadline|target|eta|expiry|(?:retry|try again) after)(?: date)?(?: on| is)?|today is|(?:today's|current) date(?: is)?|等待|等到|直到|用到|(?<!数据)截止到?|期至|(?:到期|过期|(?<!数据)截止|目标)(?:日期|时间|日)?|今天是|当前日期)[ :]*(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? |the |end of |early |mid |late )?$");
    private static final Pattern AFTER = Pattern.compile(" ?(?:[之以]?前(?!的)|为止|截[止稿]|到期|过期|deadline)");
    private static final Pattern COLUMN =
            Pattern.compile("(?i)\\b(?:due|deadline|eta|expires|expiry|target|next)\\b|截止|到期|预计|下次");

    private Limits() {}

    static boolean include(Entry entry, DateMention date) {
        String text = entry.wording().folded();
        Span span = date.span();
        boolean endsARange = entry.wording().dates().stream()
                .anyMatch(start -> text.startsWith(" through ", start.span().end()));
        return (!endsARange
                        && BEFORE.matcher(text)
                                .region(Math.max(0, span.start() - LOOK_BACK), span.start())
                                .find())
                || AFTER.matcher(text).region(span.end(), text.length()).lookingAt()
                || COLUMN.matcher(columnOf(span, entry)).find();
    }

    /** The header above the cell that these words open, or nothing. */
    private static String columnOf(Span words, Entry entry) {
        List<String> columns = entry.memory().context().columns();
        List<Span> cells =
                entry.is(Form.TABLE_ROW) ? TableCells.cells(entry.wording().text()) : List.of();
        return IntStream.range(0, Math.min(cells.size(), columns.size()))
                .filter(column -> cells.get(column).contains(words)
                        && entry.wording()
                                .passage(cells.get(column).start(), words.start())
                                .stems()
                                .isEmpty())
                .mapToObj(columns::get)
                .findFirst()
                .orElse("");
    }
}
