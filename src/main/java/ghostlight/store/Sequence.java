package ghostlight.store;

import ghostlight.model.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Elements with a separator between them, such as a JSON array's or a file's lines, and the splices that take some out and append others. */
public final class Sequence {
    private final String file;
    private final List<Span> elements;
    private final int start;
    private final String separator;
    private final Map<Integer, String> removed = new HashMap<>();
    private final Map<String, String> appended = new LinkedHashMap<>();

    /** {@code start} is where the first element would go if there were none. */
    public Sequence(String file, List<Span> elements, int start, String separator) {
        this.file = file;
        this.elements = elements;
        this.start = elements.isEmpty() ? start : elements.get(0).start();
        this.separator = separator;
    }

    public void remove(int position, String memoryId) {
        removed.put(position, memoryId);
    }

    public void append(String element, String memoryId) {
        appended.put(memoryId, element);
    }

    public List<Plan.Splice> splices() {
        int lastKept = IntStream.range(0, elements.size())
                .filter(i -> !removed.containsKey(i))
                .max()
                .orElse(-1);
        List<Plan.Splice> splices = new ArrayList<>();
        int end = lastKept < 0 ? start : elements.get(lastKept).end();
        appended.forEach((id, element) -> {
            boolean first = lastKept < 0 && splices.isEmpty();
            splices.add(new Plan.Splice(file, new Span(end, end), first ? element : separator + element, id));
        });
        // An element takes the separator after it; those at the end take the one before.
        removed.forEach((i, id) -> {
            Span span = i < lastKept
                    ? new Span(elements.get(i).start(), elements.get(i + 1).start())
                    : new Span(
                            i == 0 ? start : elements.get(i - 1).end(),
                            elements.get(i).end());
            splices.add(new Plan.Splice(file, span, "", id));
        });
        return splices;
    }
}
