package ghostlight.language;

import ghostlight.language.DateMention.Kind;
import ghostlight.language.DateMention.Unit;
import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Dates that count from the day on which they were written, in folded text. */
final class RelativeDates {
    private static final List<String> WEEKDAYS =
            List.of("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday");
    private static final String HAN_WEEKDAYS = "一二三四五六日";
    private static final Map<String, Integer> WEEK_SHIFTS =
            Map.of("last ", -1, "this ", 0, "next ", 1, "上", -1, "上个", -1, "本", 0, "这", 0, "这个", 0, "下", 1, "下个", 1);

    private static final String COUNT = "(?<![\\da-z.])(" + Numerals.PATTERN + ")";
    private static final Pattern COUNTED = Pattern.compile("(\\bin |\\b(?:for|over) the next |未来|接下来的?)?" + COUNT
            + " ?(days?|weeks?|months?|years?|天|周|个星期|个月|年)( ago|[之以]?前|[之以]?后)?");
    private static final List<String> UNIT_SIGNS = List.of("day", "week", "month", "year", "前", "后");
    private static final List<String> WAY_SIGNS = List.of("in ", "next ", " ago", "来", "前", "后");
    private static final Span NOWHERE = new Span(0, 0);
    private static final Phrases<DateMention> WORDS = words();

    private RelativeDates() {}

    static List<DateMention> in(String text) {
        List<DateMention> dates = new ArrayList<>();
        for (Phrases.Match<DateMention> match : WORDS.in(text)) {
            DateMention word = match.labels().iterator().next();
            if (!recurs(text, match.span())) {
                dates.add(new DateMention(match.span(), word.kind(), word.unit(), 0, 0, word.day(), word.shift()));
            }
        }
        if (UNIT_SIGNS.stream().anyMatch(text::contains) && WAY_SIGNS.stream().anyMatch(text::contains)) {
            Matcher match = COUNTED.matcher(text);
            while (match.find()) {
                if (match.group(1) != null || match.group(4) != null) {
                    dates.add(counted(match));
                }
            }
        }
        return dates;
    }

    private static boolean recurs(String text, Span span) {
        return Scripts.at(text, span.start() - 1) == '每'
                || text.startsWith("every ", span.start() - "every ".length())
                || text.startsWith("each ", span.start() - "each ".length());
    }

    private static DateMention counted(Matcher match) {
        String suffix = Objects.toString(match.group(4), "");
        int count = Numerals.parse(match.group(2)) * (suffix.endsWith("ago") || suffix.endsWith("前") ? -1 : 1);
        Span span = new Span(match.start(), match.end());
        return switch (match.group(3).replace("s", "")) {
            case "day", "天" -> relative(span, Unit.DAY, 0, count);
            case "week", "周", "个星期" -> relative(span, Unit.DAY, 0, 7 * count);
            case "month", "个月" -> relative(span, Unit.MONTH, 0, count);
            default -> relative(span, Unit.YEAR, 0, count);
        };
    }

    private static DateMention relative(Span span, Unit unit, int weekday, int shift) {
        return new DateMention(span, Kind.RELATIVE, unit, 0, 0, weekday, shift);
    }

    private static Phrases<DateMention> words() {
        Map<DateMention, List<String>> words = new HashMap<>();
        WordLists.sections(RelativeDates.class, "relative-dates.txt").forEach((section, entries) -> {
            String[] unitAndShift = section.split(" ", -1);
            words.put(relative(NOWHERE, Unit.valueOf(unitAndShift[0]), 0, Integer.parseInt(unitAndShift[1])), entries);
        });
        for (int day = 1; day <= WEEKDAYS.size(); day++) {
            char han = HAN_WEEKDAYS.charAt(day - 1);
            List<String> names = List.of(WEEKDAYS.get(day - 1), "周" + han, "星期" + han, "礼拜" + han);
            words.put(new DateMention(NOWHERE, Kind.WEEKDAY, Unit.WEEK, 0, 0, day, 0), names);
            for (Map.Entry<String, Integer> week : WEEK_SHIFTS.entrySet()) {
                List<String> phrases = words.computeIfAbsent(
                        relative(NOWHERE, Unit.WEEK, day, week.getValue()), unused -> new ArrayList<>());
                names.forEach(name -> phrases.add(week.getKey() + name));
            }
        }
        return new Phrases<>(words);
    }
}
