package ghostlight.slots.notes.doubts;

import ghostlight.language.DateMention;
import ghostlight.model.Form;
import ghostlight.slots.notes.closures.OpenItem;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.KeyWord;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The signs in a memory's own words and in what it stands under. */
final class FormSigns {
    private static final double LONG_LINE = 400;
    private static final Pattern COUNTER = Pattern.compile(
            "\\d (?:days?|weeks?) (?:to|until|left|old|in a row|now)|streak|day \\d|\\b(?:last|latest) \\w+:|\\d% (?:complete|done)|进度\\W{0,3}\\d|连续.{0,3}\\d|第 ?\\d+ ?天|[还剩][有剩余] ?\\d|共 ?\\d|最[后近新].{2,4}:");
    private static final Pattern GAIN =
            Pattern.compile("reduction|savings?|faster|slower|improve|\\dx |节省|提升|减少|[快慢]了? ?\\d");

    private static final Pattern ABSENCE =
            Pattern.compile("(?:[^\\p{L}\\d]*|[^:]{1,30}:\\W{0,5})(?:no |none\\b|暂[无不未]|尚[无未]|(?:当前|目前)(?:无|没有))");
    private static final Pattern OPENING_CLOCK = Pattern.compile("[^\\p{L}\\d]*\\d\\d?:\\d\\d");
    /** Cheap tests that spare most lines the patterns. */
    private static final List<String> COUNTER_SIGNS =
            List.of("day", "week", "streak", "last ", "latest ", "% ", "进度", "连续", "第", "还", "剩", "共", "最");

    private static final List<String> GAIN_SIGNS =
            List.of("reduction", "saving", "faster", "slower", "improve", "x ", "节省", "提升", "减少", "快", "慢");

    private final Map<Sign, Double> signs = new EnumMap<>(Sign.class);

    private FormSigns() {}

    static Map<Sign, Double> of(Entry entry) {
        FormSigns form = new FormSigns();
        if (!entry.is(Form.CODE)) {
            form.addWording(entry);
            form.addValues(entry);
        }
        form.addPlace(entry);
        return form.signs;
    }

    private void addWording(Entry entry) {
        Passage whole = entry.wording().whole();
        boolean status = entry.wording().sentences().stream().anyMatch(Passage::isBareField)
                || entry.statements().stream()
                        .anyMatch(statement -> statement.value().shape().isState());
        Optional<OpenItem> item = OpenItem.of(entry);
        boolean unfinished = whole.hasAny(Cue.OPEN, Cue.NEXT) && item.isPresent();
        String words = entry.wording().folded();
        put(Sign.OPEN, (whole.has(Cue.OPEN) && unfinished) || isDatedBox(entry));
        put(
                Sign.MARKED_OPEN,
                item.filter(open -> open.openness() == OpenItem.Openness.MARK).isPresent() || isDatedBox(entry));
        put(
                Sign.LACK,
                item.filter(open -> open.openness() == OpenItem.Openness.LACK).isPresent());
        put(
                Sign.COUNTER,
                COUNTER_SIGNS.stream().anyMatch(words::contains)
                        && COUNTER.matcher(words).find());
        put(
                Sign.GAIN,
                GAIN_SIGNS.stream().anyMatch(words::contains)
                        && GAIN.matcher(words).find());
        put(Sign.LOG_ENTRY, isLogEntry(entry));
        put(Sign.ABSENCE, ABSENCE.matcher(words).lookingAt());
        put(
                Sign.FORM_LABEL,
                entry.wording().isLabelled()
                        && !unfinished
                        && Key.of(entry.wording().lead().text()).is(KeyWord.LABEL));
        put(
                Sign.KEYED_VALUE,
                entry.statements().stream()
                        .anyMatch(statement -> statement.key().hasAttribute()
                                && !statement.value().shape().isState()));
        put(Sign.NEXT, whole.has(Cue.NEXT) && unfinished);
        put(Sign.STATUS, status);
        put(Sign.STATUS_UNFINISHED, status && (unfinished || !whole.has(Cue.DONE)));
        put(Sign.CURRENT, whole.has(Cue.CURRENT));
        put(Sign.IN_USE, whole.has(Cue.IN_USE));
        put(Sign.FUTURE, whole.hasAny(Cue.FUTURE, Cue.APPOINTMENT));
        put(
                Sign.RELATIVE_DATE,
                whole.dates().stream().anyMatch(date -> date.kind() == DateMention.Kind.RELATIVE && date.shift() >= 0));
        put(Sign.NEGATED, whole.has(Cue.NEGATION) && !whole.has(Cue.RULE));
        put(Sign.FINISHED, whole.has(Cue.DONE) && !unfinished);
        put(Sign.PAST, whole.isPast() && !unfinished);
        put(Sign.RULE, whole.hasAny(Cue.RULE, Cue.DELIBERATE));
    }

    /** A checklist with a date is one piece of work and no template, so its empty boxes are worth a question. */
    private static boolean isDatedBox(Entry entry) {
        return entry.time() != null && entry.wording().isEmptyBox();
    }

    private static boolean isLogEntry(Entry entry) {
        return entry.wording().isLogEntry()
                || (entry.time() != null
                        && OPENING_CLOCK.matcher(entry.wording().folded()).lookingAt());
    }

    private void addValues(Entry entry) {
        put(Sign.SETTING, entry.wording().stems().stream().anyMatch(Key::isAttribute));
        for (Quantity quantity : entry.wording().quantities()) {
            put(Sign.PRODUCT, quantity.kind() == Quantity.Kind.PRODUCT);
            put(
                    Sign.VERSION,
                    quantity.kind() == Quantity.Kind.VERSION
                            || (quantity.kind() == Quantity.Kind.PRODUCT
                                    && quantity.text().chars().anyMatch(Character::isDigit)));
            put(
                    Sign.AMOUNT,
                    quantity.kind() == Quantity.Kind.AMOUNT && !quantity.units().isEmpty());
            put(
                    Sign.SCHEDULE,
                    !signs.containsKey(Sign.LOG_ENTRY)
                            && !signs.containsKey(Sign.FORM_LABEL)
                            && (quantity.kind() == Quantity.Kind.CLOCK || quantity.kind() == Quantity.Kind.WEEKDAY));
        }
    }

    private void addPlace(Entry entry) {
        String text = entry.wording().text().strip();
        put(Sign.HEADING, entry.is(Form.HEADING));
        put(Sign.CODE, entry.is(Form.CODE));
        put(Sign.TABLE_ROW, entry.is(Form.TABLE_ROW));
        put(Sign.UNDER_REPORT, entry.isUnder(Cue.REPORT, Cue.DONE) && !entry.isUnder(Cue.OPEN, Cue.NEXT));
        put(
                Sign.BARE_LABEL,
                text.endsWith(":")
                        || text.endsWith("：")
                        || entry.wording().stems().isEmpty());
        put(
                Sign.UNDER_OPEN,
                entry.isUnder(Cue.OPEN, Cue.NEXT)
                        && OpenItem.of(entry).isPresent()
                        && !entry.is(Form.HEADING)
                        && !entry.wording().whole().has(Cue.SOLVED));
        put(Sign.UNDER_CURRENT, entry.isUnder(Cue.CURRENT, Cue.SNAPSHOT));
        put(
                Sign.UNDER_RULE,
                !isDatedBox(entry)
                        && entry.trail().stream()
                                .anyMatch(heading -> heading.whole().hasAny(Cue.RULE, Cue.HISTORY)));
        signs.put(Sign.LENGTH, Math.min(1, Math.log1p(text.length() / 20.0) / Math.log1p(LONG_LINE / 20)));
    }

    private void put(Sign sign, boolean shown) {
        if (shown) {
            signs.put(sign, 1.0);
        }
    }
}
