package ghostlight.lab;

import ghostlight.model.Message;
import ghostlight.model.Query.Answer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some conditions that are to be compared.
 *
 * @param staleName what this suite calls the share of stale answers
 * @param rows only those that have answers
 */
public record Chart(String id, Message title, Message explanation, Message staleName, List<Row> rows) {
    /**
     * One condition's figures.
     *
     * @param mistakes null where no model was scored
     * @param deltaMem its accuracy minus that without memory, where the suite has such a condition
     */
    public record Row(
            String id,
            Message label,
            Share right,
            @Nullable Mistakes mistakes,
            Share.@Nullable Interval deltaMem,
            List<Run.Answered> answers) {}

    /** The answers that were not right, by class. */
    public record Mistakes(Share stale, int otherSlot, int absent, int unanswered) {}

    public boolean hasMistakes() {
        return rows.stream().anyMatch(row -> row.mistakes() != null);
    }

    public boolean hasDeltaMem() {
        return rows.stream().anyMatch(row -> row.deltaMem() != null);
    }

    /** The names of the columns that {@link #cellsOf} fills. */
    public List<Message> headings() {
        List<Message> headings = new ArrayList<>();
        if (hasDeltaMem()) {
            headings.add(Message.of("lab.column.delta"));
        }
        headings.add(Message.of("lab.column.answers"));
        if (hasMistakes()) {
            headings.addAll(List.of(
                    rows.get(0).answers().get(0).trial().key().nameOf(Answer.OTHER_SLOT),
                    Message.of("lab.class.absent"),
                    Message.of("lab.class.cutOff")));
        }
        return headings;
    }

    /** A row's figures that are not drawn as bars. */
    public List<Message> cellsOf(Row row) {
        List<Message> cells = new ArrayList<>();
        if (hasDeltaMem()) {
            cells.add(
                    row.deltaMem() == null
                            ? Message.of("lab.baseline")
                            : row.deltaMem().asPoints());
        }
        cells.add(count(row.right().total()));
        Mistakes mistakes = row.mistakes();
        if (mistakes != null) {
            cells.addAll(List.of(count(mistakes.otherSlot()), count(mistakes.absent()), count(mistakes.unanswered())));
        }

        return cells;
    }

    private static Message count(int number) {
        return Message.of("screen.number", number);
    }
}
