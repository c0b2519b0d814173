package ghostlight.slots.notes.values;

import ghostlight.model.Form;
import ghostlight.model.Standing;
import ghostlight.slots.notes.reading.Statement;
import ghostlight.slots.notes.reading.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Picks the statements of a slot that contend for its one value, and leaves out lists, series and descriptions. */
final class Contenders {
    private static final int SERIES = 3;

    private Contenders() {}

    static List<Stated> among(List<Stated> members, boolean crowded) {
        Set<String> stated = new HashSet<>();
        Set<String> changed = new HashSet<>();
        for (Stated member : members) {
            Value former = member.statement().former();
            (member.statement().tellsOfChange() ? changed : stated)
                    .add(member.value().normal());
            if (former != null) {
                changed.add(former.normal());
            }
        }
        stated.removeAll(changed);
        boolean many = isSeries(members)
                || isList(members)
                || (crowded && members.stream().noneMatch(Contenders::isSpecific));
        boolean oneOldValue = stated.size() == 1
                && !(crowded && many)
                && members.stream()
                        .anyMatch(member -> member.tellsOfChange()
                                && !member.ends()
                                && member.statement().former() == null);
        Set<String> live = members.stream()
                .filter(member -> !member.ends())
                .map(member -> member.value().normal())
                .collect(Collectors.toSet());
        return members.stream()
                .filter(member -> member.statement().tellsOfChange()
                        || changed.contains(member.value().normal())
                        || oneOldValue
                        || !(many || member.statement().loose()))
                .filter(member -> !member.ends() || live.contains(member.value().normal()))
                .toList();
    }

    /** A known attribute of a named subject, which does not recur by chance. */
    private static boolean isSpecific(Stated member) {
        Statement statement = member.statement();
        boolean hasSubject =
                !member.entry().subject().isEmpty() || statement.namesItsSubject() || statement.tellsOfChange();
        return statement.key().hasAttribute()
                && hasSubject
                && !member.entry().is(Form.TABLE_ROW)
                && (!member.value().shape().isState() || member.tellsOfChange());
    }

    /** Numbers that the daily notes give again and again, or that only they give. */
    private static boolean isSeries(List<Stated> members) {
        if (members.stream().anyMatch(member -> member.statement().key().hasAttribute())) {
            return false;
        }
        List<Stated> noted = members.stream()
                .filter(member -> member.entry().memory().standing() == Standing.DIARY)
                .toList();
        return noted.size() == members.size()
                || noted.stream()
                                .filter(member -> !member.tellsOfChange())
                                .map(member -> member.value().normal())
                                .distinct()
                                .count()
                        >= SERIES;
    }

    /** One key written twice side by side is a list, unless it is known to have one value. */
    private static boolean isList(List<Stated> members) {
        for (int i = 1; i < members.size(); i++) {
            Stated one = members.get(i - 1);
            Stated next = members.get(i);
            boolean sideBySide = next.entry().position() - one.entry().position() <= 1
                    && !one.entry().is(Form.RECORD)
                    && next.entry().sharesFileWith(one.entry())
                    && one.instant().equals(next.instant());
            boolean known = one.statement().key().hasAttribute()
                    && !one.entry().is(Form.TABLE_ROW)
                    && one.entry().position() != next.entry().position();
            if (sideBySide && !known && !one.agreesWith(next) && !next.tellsOfChange()) {
                return true;
            }
        }
        return false;
    }
}
