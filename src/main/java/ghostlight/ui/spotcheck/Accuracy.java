package ghostlight.ui.spotcheck;

import ghostlight.i18n.Messages;
import ghostlight.model.Audit;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Upkeep;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The memories that are read as current, by how much the agent leans on each and how well each is checked. */
final class Accuracy {
    /** Quarters of {@link Upkeep#weight}. */
    enum Weight {
        LIGHT("screen.weight.light"),
        MODERATE("screen.weight.moderate"),
        HEAVY("screen.weight.heavy"),
        HEAVIEST("screen.weight.heaviest");

        final String key;

        Weight(String key) {
            this.key = key;
        }
    }

    /** Best first. */
    enum Checked {
        LATELY("screen.checkedWhen.lately"),
        LONG_AGO("screen.checkedWhen.longAgo"),
        NEVER("screen.check.never"),
        FAULTED("screen.checkedWhen.faulted");

        final String key;

        Checked(String key) {
            this.key = key;
        }
    }

    record Cell(Weight weight, Checked checked) {
        /** Leaned on, and not known to be true: the combination that locks a mistake in. */
        boolean risky() {
            return weight.compareTo(Weight.HEAVY) >= 0 && checked != Checked.LATELY;
        }

        String label() {
            return Messages.text(weight.key) + " · " + Messages.text(checked.key, LATELY_IN_DAYS);
        }
    }

    static final int LATELY_IN_DAYS = 30;

    private final Map<Cell, List<Memory>> cells;

    Accuracy(Audit audit) {
        Upkeep upkeep = audit.upkeep();
        cells = audit.analysis().memories().stream()
                .filter(memory -> memory.standing().readAsCurrent()
                        && memory.form() != Form.HEADING
                        && memory.form() != Form.CODE)
                .sorted(Comparator.comparingDouble(upkeep::weight)
                        .thenComparingInt(upkeep::recalls)
                        .reversed())
                .collect(Collectors.groupingBy(
                        memory -> new Cell(weightOf(upkeep.weight(memory)), checkedOf(memory, audit))));
    }

    /** Heaviest first. */
    List<Memory> in(Cell cell) {
        return cells.getOrDefault(cell, List.of());
    }

    int largest() {
        return cells.values().stream().mapToInt(List::size).max().orElse(0);
    }

    /** The one to look at first. */
    Optional<Cell> worst() {
        return cells.keySet().stream()
                .max(Comparator.comparing(Cell::risky)
                        .thenComparing(Cell::weight)
                        .thenComparing(Cell::checked));
    }

    private static Weight weightOf(double weight) {
        Weight[] quarters = Weight.values();
        return quarters[Math.min(quarters.length - 1, (int) (weight * quarters.length))];
    }

    private static Checked checkedOf(Memory memory, Audit audit) {
        Instant lately = audit.now().minus(Duration.ofDays(LATELY_IN_DAYS));
        return audit.upkeep()
                .lastCheck(memory)
                .map(check -> {
                    if (!check.confirms()) {
                        return Checked.FAULTED;
                    }
                    return check.time().isBefore(lately) ? Checked.LONG_AGO : Checked.LATELY;
                })
                .orElse(Checked.NEVER);
    }
}
