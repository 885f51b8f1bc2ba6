// A libcupti for machines with no GPU. STAND_IN_REFUSAL names an error for cuptiSubscribe to
// return.
#include <dlfcn.h>
#include <stdbool.h>
#include <stdlib.h>

#include "stand_in.h"

#define AS_NAME(function) #function,
static const char* const names[] = {"INVALID", REPORTED(AS_NAME)};

static bool enabled[ID_COUNT];
static CUpti_CallbackFunc subscribed;
static void* user;

static void relay(CUpti_CallbackId id, const CUpti_CallbackData* call) {
  if (enabled[id]) subscribed(user, CUPTI_CB_DOMAIN_DRIVER_API, id, call);
}

CUptiResult cuptiSubscribe(CUpti_SubscriberHandle* handle, CUpti_CallbackFunc callback,
                           void* data) {
  const char* const refusal = getenv("STAND_IN_REFUSAL");
  if (refusal) return atoi(refusal);
  *handle = (CUpti_SubscriberHandle)&subscribed;
  subscribed = callback;
  user = data;
  // Like the real one, this library loads where there is no driver.
  void (*listen)(Listener*) = dlsym(dlopen("libcuda.so.1", RTLD_LAZY), "stand_in_listen");
  listen(relay);
  return CUPTI_SUCCESS;
}

CUptiResult cuptiGetCallbackName(CUpti_CallbackDomain domain, uint32_t id, const char** name) {
  *name = domain == CUPTI_CB_DOMAIN_DRIVER_API && id < ID_COUNT ? names[id] : NULL;
  return *name ? CUPTI_SUCCESS : CUPTI_ERROR_INVALID_PARAMETER;
}

CUptiResult cuptiEnableCallback(uint32_t enable, CUpti_SubscriberHandle handle,
                                CUpti_CallbackDomain domain, CUpti_CallbackId id) {
  if (!handle || domain != CUPTI_CB_DOMAIN_DRIVER_API || id >= ID_COUNT) {
    return CUPTI_ERROR_INVALID_PARAMETER;
  }
  enabled[id] = enable;
  return CUPTI_SUCCESS;
}

CUptiResult cuptiGetResultString(CUptiResult result, const char** text) {
  *text = result == CUPTI_ERROR_NOT_COMPATIBLE ? "CUPTI_ERROR_NOT_COMPATIBLE" : NULL;
  return CUPTI_SUCCESS;
}
