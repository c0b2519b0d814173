package ghostlight.onnx;

import java.util.Locale;

/** What a model is for. Each purpose has one sub-folder in the models folder. */
public enum Purpose {
    ENGLISH,
    ENTAILMENT,
    MULTILINGUAL;

    public String folderName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
