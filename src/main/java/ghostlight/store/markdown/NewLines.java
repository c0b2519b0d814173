package ghostlight.store.markdown;

import ghostlight.model.Form;
import ghostlight.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the new memories of one spot, one after the other, with the headings and parent items that they lack. */
final class NewLines {
    private static final int MAX_LEVEL = 6;

    private record Step(String label, Form form) {}

    private final Spot spot;
    private final List<Step> open = new ArrayList<>();
    private @Nullable Form last;

    NewLines(Spot spot, @Nullable Form above) {
        this.spot = spot;
        this.last = above;
    }

    /** The form of what was written last. */
    @Nullable
    Form last() {
        return last;
    }

    /** The text to put at the end of the line above. */
    String add(Form form, String text, List<String> trail, HostStyle style) {
        List<String> missing = trail.subList(spot.depth(), trail.size());
        int shared = 0;
        while (shared < Math.min(open.size(), missing.size())
                && open.get(shared).label().equals(missing.get(shared))) {
            shared++;
        }
        open.subList(shared, open.size()).clear();
        StringBuilder lines = new StringBuilder();
        for (String label : missing.subList(shared, missing.size())) {
            lines.append(write(Form.HEADING, label, HostStyle.PLAIN));
        }
        return lines.append(write(form, text, style)).toString();
    }

    private String write(Form wanted, String text, HostStyle style) {
        Form form = possible(wanted);
        String margin = spot.margin()
                + "  ".repeat((int)
                        open.stream().filter(step -> step.form() == Form.ITEM).count());
        String block = switch (form) {
            case HEADING ->
                "#".repeat(Math.min(MAX_LEVEL, spot.level() + open.size() + 1)) + " " + Wording.newHeading(text);
            case TABLE_ROW -> Lines.oneLine(text);
            case CODE ->
                ("```\n" + text + "\n```").lines().map(line -> margin + line).collect(Collectors.joining("\n"));
            case PARAGRAPH -> margin + Wording.newProse(text, margin);
            default -> style.marker() + margin + "- " + style.tag() + Wording.newProse(text, margin + "  ");
        };
        boolean tight = form == last
                && (form == Form.TABLE_ROW
                        || (form == Form.ITEM && style.marker().isEmpty()));
        String joint = last == null ? "" : tight ? "\n" : "\n\n";
        last = form;
        open.add(new Step(Markup.label(text, form), form));
        return joint + block;
    }

    /** A heading cannot stand within a list, nor a row without its table. */
    private Form possible(Form form) {
        return switch (form) {
            case HEADING ->
                spot.opensSections() && open.stream().allMatch(step -> step.form() == Form.HEADING) ? form : Form.ITEM;
            case TABLE_ROW -> last == Form.TABLE_ROW ? form : Form.ITEM;
            case PARAGRAPH, CODE -> form;
            default -> Form.ITEM;
        };
    }
}
