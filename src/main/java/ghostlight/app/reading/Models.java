package ghostlight.app.reading;

import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.onnx.Catalogue;
import ghostlight.onnx.Installer;
import ghostlight.onnx.LocalModels;
import ghostlight.onnx.Purpose;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The local models of the {@code model} engine. Asking about them loads no native library. */
public final class Models {
    /** A model that can be fetched, and whether the folder holds it or one of the user's own in its place. */
    public record Offer(
            String id, Message purpose, String repository, String licence, long megabytes, boolean installed) {
        public boolean forChinese() {
            return id.equals(Purpose.MULTILINGUAL.folderName());
        }
    }

    private final Path folder;
    private final Map<String, String> environment;

    public Models(Path folder, Map<String, String> environment) {
        this.folder = folder;
        this.environment = environment;
    }

    public Path folder() {
        return folder;
    }

    /** Whether the {@code model} engine can run. */
    public boolean installed() {
        return new LocalModels(folder).usable();
    }

    public List<Offer> offers() {
        LocalModels present = new LocalModels(folder);
        return Catalogue.MODELS.stream()
                .map(model -> new Offer(
                        model.purpose().folderName(),
                        purposeOf(model.purpose()),
                        model.repository(),
                        model.licence(),
                        Math.round(model.bytes() / 1e6),
                        present.has(model.purpose())))
                .toList();
    }

    /** Fetches what is missing or damaged. {@code englishOnly} leaves out the largest model. */
    public void install(boolean englishOnly, Progress progress) {
        List<Catalogue.Entry> wanted = Catalogue.MODELS.stream()
                .filter(model -> !englishOnly || model.purpose() != Purpose.MULTILINGUAL)
                .toList();
        new Installer(folder, environment).install(wanted, progress);
    }

    private static Message purposeOf(Purpose purpose) {
        return switch (purpose) {
            case ENGLISH -> Message.of("reading.purpose.english");
            case ENTAILMENT -> Message.of("reading.purpose.entailment");
            case MULTILINGUAL -> Message.of("reading.purpose.multilingual");
        };
    }
}
