#include "cxx.h"

#include "crash.h"

#ifdef __cplusplus
#include <cxxabi.h>

#include <exception>
#include <iostream>

static const char *demangled(const char *mangled) {
    const char *name = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
    return name ? name : mangled;
}

const char *readable_name(const char *symbol) { return *symbol == '_' ? demangled(symbol) : symbol; }

static void on_uncaught() {
    std::type_info *type = abi::__cxa_current_exception_type();
    if (!type) crash("abort");
    write_stderr("\nUncaught exception ");
    write_stderr(demangled(type->name()));
    try {
        throw;
    } catch (const std::bad_alloc &error) {
        if (typeid(error) == typeid(std::bad_alloc)) crash("memory");
    } catch (const std::exception &error) {
        write_stderr(": ");
        write_stderr(error.what());
    } catch (...) {
    }
    crash("abort");
}

void prepare_cxx_library(int keeps_prints) {
    std::set_terminate(on_uncaught);
    for (std::ostream *stream : {&std::cout, &std::cerr, &std::clog}) {
        if (keeps_prints) {
            stream->setf(std::ios::unitbuf);
        } else {
            stream->setstate(std::ios::badbit);
        }
    }
}
#else
const char *readable_name(const char *symbol) { return symbol; }
void prepare_cxx_library(int keeps_prints) { (void)keeps_prints; }
#endif
