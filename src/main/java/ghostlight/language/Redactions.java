package ghostlight.language;

import ghostlight.model.Analysis;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Slot;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to mask in words about one store's slots, memories and findings. */
public final class Redactions {
    private final Analysis analysis;
    private final Map<String, Redaction> bySlot = new ConcurrentHashMap<>();

    public Redactions(Analysis analysis) {
        this.analysis = analysis;
    }

    public Redaction ofSlot(@Nullable String id) {
        return analysis.findSlot(id).map(this::of).orElse(Redaction.NONE);
    }

    public Redaction of(Slot slot) {
        return Masking.mayMark(slot.name())
                ? bySlot.computeIfAbsent(slot.id(), unused -> Redaction.of(slot))
                : Redaction.NONE;
    }

    /** With the values of its slots, which a record may keep in a field apart from its text. */
    public Redaction of(Memory memory) {
        return Redaction.ofAll(Stream.concat(
                Stream.of(Redaction.of(memory)),
                analysis.slotsOf(memory.id()).stream().map(this::of)));
    }

    public Redaction of(Finding finding) {
        Stream<Redaction> quoted = Stream.concat(finding.memories().stream(), finding.evidence().stream())
                .flatMap(id -> analysis.findMemory(id).stream())
                .map(Redaction::of);
        return Redaction.ofAll(Stream.concat(Stream.of(ofSlot(finding.slotId())), quoted));
    }

    public Redaction ofStore() {
        return Redaction.ofAll(Stream.concat(
                analysis.slots().stream().map(this::of),
                analysis.memories().stream().map(Redaction::of)));
    }

    /** Its text, masked by all that is known of it. */
    public String textOf(Memory memory) {
        return textOf(memory, memory.text());
    }

    /** The same for another wording of that memory. */
    public String textOf(Memory memory, String wording) {
        String text = Masking.of(memory, wording);
        for (Slot slot : analysis.slotsOf(memory.id())) {
            text = Masking.about(slot, text);
        }
        return text;
    }
}
