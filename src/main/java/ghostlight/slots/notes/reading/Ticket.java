package ghostlight.slots.notes.reading;

import ghostlight.language.Scripts;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The number by which a matter goes: INC-204, #88, "invoice 2210", "phase 4".
 *
 * @param series the word or sign before it
 */
public record Ticket(Span span, String series, String number) {
    private static final int TELLING_DIGITS = 3;
    private static final Pattern NUMBERED = Pattern.compile(
            "(?:(?<![\\w./-])(?:\\p{Upper}{1,8})-?|#|(?<!\\w)(?:(?i:phase|step|stage|batch|milestone|sprint|part|episode|chapter|invoice|order|ticket|issue|pr|task|case|bay))"
                    + " #?|(?:阶段|工单|订单|发票|第) ?)(?<number>\\d{1,9})(?![\\w%]|[.:,]\\d)");

    static List<Ticket> in(String text) {
        List<Ticket> tickets = new ArrayList<>();
        Matcher match = NUMBERED.matcher(text);
        while (match.find()) {
            String series = Scripts.fold(text.substring(match.start(), match.start("number")))
                    .replace("-", "")
                    .strip();
            tickets.add(new Ticket(
                    new Span(match.start(), match.end()), series.endsWith("#") ? "#" : series, match.group("number")));
        }
        return List.copyOf(tickets);
    }

    public boolean isSameAs(Ticket other) {
        return number.equals(other.number) && (series.equals(other.series) || number.length() >= TELLING_DIGITS);
    }

    public boolean isSiblingOf(Ticket other) {
        return series.equals(other.series) && !number.equals(other.number);
    }
}
