package ghostlight.audit;

import ghostlight.language.Memo;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Severity;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Machine output that is stored as memory. One finding settles all of one kind. */
final class DebrisRule implements Rule {
    private static final int MANY = 10;

    private record Heap(String scope, DebrisKind kind) {}

    private final Memo<Optional<DebrisKind>> kinds = new Memo<>(DebrisKind::ofProse);

    @Override
    public String id() {
        return "debris";
    }

    @Override
    public List<Finding> check(Evidence evidence, Earlier earlier) {
        kinds.makeRoomFor(evidence.analysis().standing().size());
        Map<Heap, List<Memory>> heaps = earlier.untouched()
                .parallel()
                .filter(memory -> memory.form() != Form.HEADING && memory.form() != Form.FIELD)
                .filter(memory -> kindOf(memory).isPresent())
                .collect(Collectors.groupingBy(
                        memory -> new Heap(memory.scope(), kindOf(memory).orElseThrow()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return heaps.entrySet().stream()
                .map(heap -> finding(heap.getKey().kind(), heap.getValue()))
                .toList();
    }

    private Optional<DebrisKind> kindOf(Memory memory) {
        return memory.form() == Form.CODE ? DebrisKind.ofCode(memory.text()) : kinds.of(memory.text());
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
