import com.android.build.api.variant.LibraryAndroidComponentsExtension

buildscript {
    repositories {
        google()
        mavenCentral()
    }
    dependencies {
        classpath("com.android.tools.build:gradle:9.5.2")
        classpath("org.jetbrains.kotlin:kotlin-gradle-plugin:2.2.10")
    }
}

allprojects {
    repositories {
        google()
        mavenCentral()
    }
}

// A plugin may name an older SDK than Tauri's library does, which fails the release build.
subprojects {
    pluginManager.withPlugin("com.android.library") {
        extensions.getByType(LibraryAndroidComponentsExtension::class.java).finalizeDsl { library ->
            library.compileSdk = 37
        }
    }
}

tasks.register("clean").configure {
    delete("build")
}

