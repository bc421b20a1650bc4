import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Keeps javac warm. Each case's standard input holds javac's arguments, one to a line.
 * See sandbox/assets/host.cjs for what it says and hears. Arguments: STDIN STDOUT STDERR
 */
public final class CompilerHost {
    public static void main(String[] streams) throws IOException {
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        String secret = orders.readLine();
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        System.out.println(secret + "ready");
        while (orders.read() >= 0) {
            String[] arguments = Files.readAllLines(Path.of(streams[0])).toArray(new String[0]);
            int code;
            try (PrintStream messages = new PrintStream(new FileOutputStream(streams[2], true), false, "UTF-8")) {
                code = javac.run(null, messages, messages, arguments);
            }
            System.out.println(secret + "exit " + code);
        }
    }
}
