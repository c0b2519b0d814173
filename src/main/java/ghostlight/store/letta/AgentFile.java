package ghostlight.store.letta;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileFormat;
import ghostlight.store.Plan;
import ghostlight.store.SingleFileStore;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.store.Targets;
import ghostlight.store.Twins;
import ghostlight.store.json.JsonString;
import ghostlight.text.Lines;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Letta's Agent File, an export of agents with their core memory. The source code of its tools is never looked at. */
public final class AgentFile implements FileFormat {
    private AgentFile() {}

    public static Optional<Store> open(Path path) {
        return SingleFileStore.open(
                path,
                new AgentFile(),
                (name, start) -> StoreFiles.extension(name).equals("af"));
    }

    @Override
    public StoreInfo info(Path file) {
        return new StoreInfo("letta-file", Message.of("store.kind.agentFile"), file);
    }

    @Override
    public Store.Contents parse(String name, String text) {
        return new Store.Contents(AgentExport.parse(name, new Lines(text)).memories(), List.of());
    }

    @Override
    public List<Plan.Splice> plan(String name, Lines lines, List<Edit> edits) {
        AgentExport export = AgentExport.parse(name, lines);
        Map<Integer, BlockEdits> blocks = new TreeMap<>();
        Function<Integer, BlockEdits> open =
                block -> new BlockEdits(name, export.blocks().get(block));
        Targets.locate(edits, export.memories(), new Twins(export.memories())).forEach((position, edit) -> {
            AgentExport.Line line = export.lines().get(position);
            blocks.computeIfAbsent(line.block(), open).change(line, edit);
        });
        Targets.drafts(edits)
                .forEach(draft -> blocks.computeIfAbsent(blockFor(draft, export.blocks()), open)
                        .add(draft));
        JsonString wrapper = export.wrapper();
        return blocks.values().stream()
                .flatMap(block -> block.splices(export.json()).stream())
                .map(splice -> wrapper == null ? splice : wrapper.toOuter(splice))
                .toList();
    }

    @Override
    public Message afterWriteBack() {
        return Message.of("store.after.agentFile");
    }

    /** The draft's own block or, if it names none, the one about the user. */
    private static int blockFor(Memory draft, List<CoreBlock> blocks) {
        String label = draft.context().trail().stream().findFirst().orElse("human");
        return IntStream.range(0, blocks.size())
                .boxed()
                .filter(i -> blocks.get(i).scope().equals(draft.scope()))
                .min(Comparator.comparing((Integer i) -> !blocks.get(i).label().equals(label))
                        .thenComparing(i -> blocks.get(i).isReadOnly()))
                .orElseThrow(() -> new GhostlightException(
                        Message.of("store.letta.noBlock", draft.place().file())));
    }
}
