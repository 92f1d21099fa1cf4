#include "JibCatalog.h"

#include "CoreGlobals.h"
#include "GameFramework/Actor.h"
#include "JibCameraBase.h"
#include "JibDetails.h"
#include "UObject/UObjectIterator.h"

void UJibCatalog::Remember(AActor* Owner, FJibDeclared Declared)
{
	if (!GIsEditor || !Owner)
	{
		return;
	}
	Declared.OwnerClass = Owner->GetClass()->GetPathName();
	UJibCatalog* Catalog = GetMutableDefault<UJibCatalog>();
	FJibDeclared* Entry = Catalog->Known.FindByPredicate([&Declared](const FJibDeclared& Item) { return Item.OwnerClass == Declared.OwnerClass; });
	if (!Entry)
	{
		Entry = &Catalog->Known.AddDefaulted_GetRef();
	}
	// Every spawn comes here, and only news is worth a write to disk.
	if (!FJibDeclared::StaticStruct()->CompareScriptStruct(Entry, &Declared, 0))
	{
		*Entry = Declared;
		Catalog->SaveConfig();
	}
}

TArray<FString> UJibCatalog::GetModeNames()
{
	TSet<FString> Names(JibDetails::BuiltInNames());
	for (const FJibDeclared& Declared : GetDefault<UJibCatalog>()->Known)
	{
		Names.Append(Declared.Modes);
	}
	for (TObjectIterator<UJibCameraBase> Camera(RF_NoFlags); Camera; ++Camera)
	{
		for (const FJibStyle& Style : Camera->CameraSettings.Styles)
		{
			Names.Add(Style.Name);
		}
	}
	for (TObjectIterator<UJibStyleAsset> Asset; Asset; ++Asset)
	{
		Names.Add(Asset->Style.Name.IsEmpty() ? Asset->GetName() : Asset->Style.Name);
	}
	Names.Remove(FString());
	return Names.Array();
}

TArray<FString> UJibCatalog::GetSettingNames()
{
	TArray<FString> Names;
	for (const FJibDeclared& Declared : GetDefault<UJibCatalog>()->Known)
	{
		for (const FJibDeclaredSetting& Setting : Declared.Settings)
		{
			Names.AddUnique(Setting.Name);
		}
	}
	return Names;
}

const FJibDeclaredSetting* UJibCatalog::FindSetting(const FString& Name)
{
	for (const FJibDeclared& Declared : GetDefault<UJibCatalog>()->Known)
	{
		for (const FJibDeclaredSetting& Setting : Declared.Settings)
		{
			if (Setting.Name == Name)
			{
				return &Setting;
			}
		}
	}
	return nullptr;
}
