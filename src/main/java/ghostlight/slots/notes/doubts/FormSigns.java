package ghostlight.slots.notes.doubts;

import ghostlight.language.DateMention;
import ghostlight.language.Terms;
import ghostlight.model.Form;
import ghostlight.slots.notes.evidence.OpenItem;
import ghostlight.slots.notes.index.Entry;
import ghostlight.slots.notes.reading.Cue;
import ghostlight.slots.notes.reading.Key;
import ghostlight.slots.notes.reading.Passage;
import ghostlight.slots.notes.reading.Quantity;
import java.util.EnumMap;
import java.util.Map;

/** The signs in a memory's own words and in what it stands under. */
final class FormSigns {
    private static final double LONG_LINE = 400;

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
        boolean status = entry.wording().isBareField()
                || entry.statements().stream()
                        .anyMatch(statement -> statement.value().shape().isState());
        boolean unfinished = whole.hasAny(Cue.OPEN, Cue.NEXT) && !whole.has(Cue.DELIBERATE);
        put(Sign.OPEN, whole.has(Cue.OPEN) && unfinished);
        put(Sign.MARKED_OPEN, whole.has(Cue.OPEN) && OpenItem.of(entry).isPresent());
        put(Sign.NEXT, whole.has(Cue.NEXT));
        put(Sign.STATUS, status);
        put(Sign.STATUS_UNFINISHED, status && (unfinished || !whole.has(Cue.DONE)));
        put(Sign.CURRENT, whole.has(Cue.CURRENT));
        put(Sign.FUTURE, whole.hasAny(Cue.FUTURE, Cue.APPOINTMENT));
        put(
                Sign.RELATIVE_DATE,
                whole.dates().stream().anyMatch(date -> date.kind() == DateMention.Kind.RELATIVE && date.shift() >= 0));
        put(Sign.NEGATED, whole.has(Cue.NEGATION) && !whole.has(Cue.RULE));
        put(Sign.FINISHED, whole.has(Cue.DONE) && !unfinished);
        put(Sign.PAST, whole.isPast() && !unfinished);
        put(Sign.RULE, whole.hasAny(Cue.RULE, Cue.DELIBERATE));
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
            put(Sign.SCHEDULE, quantity.kind() == Quantity.Kind.CLOCK || quantity.kind() == Quantity.Kind.WEEKDAY);
        }
    }

    private void addPlace(Entry entry) {
        String text = entry.wording().text().strip();
        put(Sign.HEADING, entry.is(Form.HEADING));
        put(Sign.CODE, entry.is(Form.CODE));
        put(
                Sign.BARE_LABEL,
                text.endsWith(":")
                        || text.endsWith("：")
                        || entry.wording().stems().isEmpty());
        put(
                Sign.UNDER_OPEN,
                entry.isUnder(Cue.OPEN, Cue.NEXT)
                        && !entry.is(Form.HEADING)
                        && !entry.wording().whole().has(Cue.SOLVED));
        put(
                Sign.UNDER_CURRENT,
                entry.isUnder(Cue.CURRENT) || entry.parentStems().contains(Terms.stem("status")));
        put(
                Sign.UNDER_RULE,
                entry.trail().stream().anyMatch(heading -> heading.whole().hasAny(Cue.RULE, Cue.HISTORY)));
        signs.put(Sign.LENGTH, Math.min(1, Math.log1p(text.length() / 20.0) / Math.log1p(LONG_LINE / 20)));
    }

    private void put(Sign sign, boolean shown) {
        if (shown) {
            signs.put(sign, 1.0);
        }
    }
}
