package ghostlight.audit;

import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Machine output that is stored as memory. One finding settles all of one kind. */
final class DebrisRule implements Rule {
    private static final int MANY = 10;

    private record Heap(String scope, DebrisKind kind) {}

    @Override
    public String id() {
        return "debris";
    }

    @Override
    public List<Finding> check(Evidence evidence, List<Finding> earlier) {
        Map<Heap, List<Memory>> heaps = new LinkedHashMap<>();
        Earlier.untouched(evidence, earlier)
                .filter(memory -> memory.form() != Form.HEADING && memory.form() != Form.FIELD)
                .forEach(memory -> DebrisKind.of(memory)
                        .ifPresent(kind -> heaps.computeIfAbsent(
                                        new Heap(memory.scope(), kind), unused -> new ArrayList<>())
                                .add(memory)));
        return heaps.entrySet().stream()
                .map(heap -> finding(heap.getKey().kind(), heap.getValue()))
                .toList();
    }

    private Finding finding(DebrisKind kind, List<Memory> heap) {
        return new FindingDraft(
                        this,
                        heap.size() >= MANY ? Severity.MEDIUM : Severity.LOW,
                        Message.of("audit.debris", heap.size(), kind.kindName(), FindingDraft.quote(heap.get(0))))
                .about(heap)
                .fix(heap.stream().map(memory -> Edit.retire(memory, null)).toList())
                .weight(Math.log10(heap.size()))
                .done();
    }
}
