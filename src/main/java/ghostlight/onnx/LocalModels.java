package ghostlight.onnx;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The models in a folder: installed by Ghostlight, or put there by the user. Each loads when it is first needed. */
public final class LocalModels implements AutoCloseable {
    private final Path folder;
    // An installer's own models. They are read-only, so their cache is in the user's folder too.
    private final Optional<Path> bundled =
            Optional.ofNullable(System.getProperty("ghostlight.bundledModels")).map(Path::of);
    private final Map<Purpose, CachedModel> opened = new EnumMap<>(Purpose.class);

    public LocalModels(Path folder) {
        this.folder = folder;
    }

    public boolean has(Purpose purpose) {
        return files(purpose).isPresent();
    }

    /** There is an embedder, which is the least that the model engine needs. */
    public boolean usable() {
        return has(Purpose.ENGLISH) || has(Purpose.MULTILINGUAL);
    }

    /** The embedder for English: the multilingual one, if the folder holds no other. */
    public Embedder english() {
        return embedder(Purpose.ENGLISH)
                .or(this::multilingual)
                .orElseThrow(() -> new GhostlightException(Message.of("models.notInstalled", folder)));
    }

    /** The embedder for Chinese and mixed text. Its vectors cannot be compared with the English one's. */
    public Optional<Embedder> multilingual() {
        return embedder(Purpose.MULTILINGUAL);
    }

    /** The one in the catalogue reads English only. */
    public Optional<Entailment> entailment() {
        return files(Purpose.ENTAILMENT).map(files -> new OnnxEntailment(open(Purpose.ENTAILMENT, files), files));
    }

    private Optional<Embedder> embedder(Purpose purpose) {
        return files(purpose).map(files -> new OnnxEmbedder(open(purpose, files)));
    }

    private Optional<ModelFiles> files(Purpose purpose) {
        return ModelFiles.find(folder.resolve(purpose.folderName()))
                .or(() -> bundled.flatMap(models -> ModelFiles.find(models.resolve(purpose.folderName()))));
    }

    private synchronized CachedModel open(Purpose purpose, ModelFiles files) {
        Path cacheFile = folder.resolve("cache").resolve(purpose.folderName() + ".vectors");
        return opened.computeIfAbsent(purpose, unused -> new CachedModel(files, cacheFile));
    }

    @Override
    public synchronized void close() {
        opened.values().forEach(CachedModel::close);
        opened.clear();
    }
}
